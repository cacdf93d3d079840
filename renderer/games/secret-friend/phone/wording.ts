import type { Answered, Event, Options, Secret, View } from '@shared/games/secret-friend/state'
import { namer, quoted, type NameOf } from '@renderer/ui/wording'
import type { PeoplePhoneMatch } from '../../people/phone/match'

export function answerLine({ asker, text, yes }: Answered, nameOf: NameOf): string {
  const question = text ? quoted(text) : `${nameOf(asker)}’s question:`
  return `${question} ${yes ? 'Yes' : 'No'}`
}

/** Whose move it is, as it is put to the holder of this phone. */
export function headingOf(match: PeoplePhoneMatch<Options, View, Secret>): {
  title: string
  hint?: string
} {
  const { phase, keeper } = match.view.table
  const { seat } = match
  const nameOf = namer(match.names)
  switch (phase.kind) {
    case 'picking':
      return { title: `${nameOf(keeper)} is picking a friend` }
    case 'asking': {
      const hint = phase.text ? quoted(phase.text) : undefined
      if (seat === keeper) return { title: `Answer ${nameOf(phase.asker)}`, hint }
      if (seat !== phase.asker) return { title: `${nameOf(phase.asker)} is asking`, hint }
      const rejected = match.happened.some((event) => (event as Event).type === 'rejected')
      const advice = rejected ? 'The cards answer that. Ask another.' : 'A yes-or-no question.'
      return { title: `Ask ${nameOf(keeper)} about the friend`, hint: hint ?? advice }
    }
    case 'marking': {
      const answer = `${answerLine(phase, nameOf)}.`
      if (seat === null || seat === keeper)
        return { title: 'The table marks who goes', hint: answer }
      const then = seat === phase.asker ? '' : ` ${nameOf(phase.asker)} removes them.`
      return { title: 'Tap who goes', hint: answer + then }
    }
    default:
      return { title: 'Is the friend still here?' }
  }
}
