import { useTable } from '@renderer/table/table'
import { namer, quoted } from '@renderer/ui/wording'
import { hasPhone } from '../people/match'
import type { SecretFriendMatch } from './match'

/** Whose move it is, and what they should do. */
export function cueOf({ view, names, happened }: SecretFriendMatch): string {
  const { phase } = view.table
  const nameOf = namer(names)
  const keeper = nameOf(view.table.keeper)
  const just = (type: (typeof happened)[number]['type']): boolean =>
    happened.some((event) => event.type === type)

  switch (phase.kind) {
    case 'picking':
      return `${keeper}, pick your secret friend ${hasPhone(view.table.keeper) ? 'on your phone' : useTable().coverPlace}`
    case 'asking': {
      const asker = nameOf(phase.asker)
      if (phase.text) return `${quoted(phase.text)} ${keeper}, yes or no?`
      if (just('rejected')) return `The cards answer that. ${asker}, ask another`
      return `${just('friend-safe') ? 'Safe! ' : ''}${asker}, ask ${keeper} about the friend`
    }
    case 'marking': {
      const answer = phase.yes ? 'yes' : 'no'
      return phase.text
        ? `${quoted(phase.text)} It’s a ${answer}. Agree who goes`
        : `${keeper} says ${answer}. Everyone else, agree who goes`
    }
    default:
      return `Is ${keeper}’s friend still here?`
  }
}
