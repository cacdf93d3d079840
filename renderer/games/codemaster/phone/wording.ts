import { listed } from '@shared/base/text'
import type { Options, Secret, Side, View } from '@shared/games/codemaster/state'
import { namer, quoted } from '@renderer/ui/wording'
import type { PeoplePhoneMatch } from '../../people/phone/match'
import { teamName } from '../words'

export type CodemasterPhoneMatch = PeoplePhoneMatch<Options, View, Secret>

/** Whose move it is, as it is put to the holder of this phone. `moves`: whether it is theirs. */
export function headingOf(
  match: CodemasterPhoneMatch,
  moves: boolean,
): { title: string; hint: string } {
  const { table, options } = match.view
  const { phase, clues, waitingFor } = table
  const others = listed(waitingFor.filter((seat) => seat !== match.seat).map(namer(match.names)))
  const hint = roleOf(match)
  switch (phase.kind) {
    case 'choosing':
      return moves
        ? { title: 'You are a Codemaster', hint: `Join ${others}. One phone chooses for both.` }
        : { title: 'The Codemasters are choosing the Spy', hint }
    case 'clueing':
      return moves
        ? { title: 'Give a one-word clue', hint: 'The other team guesses first.' }
        : { title: `${others} is giving a clue`, hint }
    case 'guessing': {
      const word = clues.at(-1)?.word
      if (!moves) return { title: `${teamName(phase.team)} is guessing`, hint }
      const agree = others ? 'Agree first: one phone guesses for your team. ' : ''
      const risk = options.suddenDeath ? 'A wrong guess loses.' : ''
      return {
        title: word ? `${quoted(word)}: who is the Spy?` : 'Who is the Spy?',
        hint: agree + risk,
      }
    }
    default:
      return { title: 'Find your team', hint }
  }
}

function roleOf({ seat, view }: CodemasterPhoneMatch): string {
  const { teams } = view.table
  if (seat === null) return 'You are watching.'
  const team: Side = teams[0].includes(seat) ? 0 : 1
  const name = teamName(team)
  return teams[team][0] === seat ? `You are ${name}’s Codemaster.` : `You guess for ${name}.`
}
