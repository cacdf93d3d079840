import type { Seat } from '@shared/base/seats'
import { useTable } from '@renderer/table/table'
import { namer, quoted } from '@renderer/ui/wording'
import { hasPhone } from '../people/match'
import { just } from '../people/reveal'
import type { SecretFriendMatch } from './match'

/** Whose move it is, and what they should do. */
export function cueOf(match: SecretFriendMatch): string {
  const { view, names } = match
  const { phase } = view.table
  const nameOf = namer(names)
  const keeper = nameOf(view.table.keeper)

  switch (phase.kind) {
    case 'picking':
      return `${keeper}, pick your secret friend ${hasPhone(view.table.keeper) ? 'on your phone' : useTable().coverPlace}`
    case 'asking': {
      const asker = nameOf(phase.asker)
      if (phase.text) return `${quoted(phase.text)} ${keeper}, yes or no?`
      if (just(match, 'rejected')) return `The cards answer that. ${asker}, ask another`
      return `${just(match, 'friend-safe') ? 'Safe! ' : ''}${asker}, ask ${keeper} about the friend`
    }
    case 'marking': {
      const answer = phase.yes ? 'yes' : 'no'
      return phase.text
        ? `${quoted(phase.text)} It’s a ${answer}. Agree who goes`
        : `${keeper} says ${answer}. Everyone else, agree who goes`
    }
    case 'revealed':
      return `Who was ${keeper}’s friend?`
    case 'suspense':
      return `Is ${keeper}’s friend still here?`
  }
}

/** Whom the cue speaks to, unless it is the whole table. */
export function moversOf({ view }: SecretFriendMatch): Seat[] {
  const { phase, keeper } = view.table
  if (phase.kind === 'asking') return [phase.text ? keeper : phase.asker]
  return phase.kind === 'picking' ? [keeper] : []
}
