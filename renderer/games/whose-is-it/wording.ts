import { listed } from '@shared/base/text'
import type { Board, PhaseView, View } from '@shared/games/whose-is-it/state'
import { namer } from '@renderer/ui/wording'

const MOST_WINNERS_NAMED = 3
/** In letters. More would not fit the winners’ banner. */
const LONGEST_LIST = 56

export const WITHDRAWN = 'This fact has been withdrawn'

export function progressOf({ phase, played, length }: View): string {
  if (phase.kind === 'asking') return `Fact ${played + 1} of ${length}`
  return `${phase.kind === 'revealed' ? 'Fact' : 'After'} ${played} of ${length}`
}

export function whoKnew(phase: Extract<PhaseView, { kind: 'revealed' }>): string {
  const right = phase.votes[phase.suspects.indexOf(phase.owner)] ?? 0
  const all = phase.votes.reduce((sum, votes) => sum + votes)
  if (all === 0) return 'Nobody guessed'
  if (right === 0) return 'Nobody knew'
  return right === all && all > 1 ? 'Everybody knew' : `${right} of ${all} knew`
}

export function verdictOf({ leaders, level }: Board, names: string[]): string {
  const winners = leaders.filter(({ place }) => place === 1).map(({ seat }) => namer(names)(seat))
  const count = winners.length + (winners.length === leaders.length ? level : 0)
  if (count === 0) return 'Ended with no winner'
  if (count === 1) return `${listed(winners)} wins!`
  return count > MOST_WINNERS_NAMED || listed(winners).length > LONGEST_LIST
    ? `${count} tie for the win!`
    : `${listed(winners)} share the win!`
}
