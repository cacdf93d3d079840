import { at } from '@shared/base/seats'
import type { Choices } from '@shared/league/readings'
import { scoringOf } from '../game-titles'
import { scoresDiffer, type Finish } from './rank-play'
import { outcomeOf, type Mark } from '../result-cells'
import { hasOpposedSeats } from '../layouts/seat-columns'
import type { SheetJob, SheetPlay } from '../sheet-job'
import { withOneMark } from './winners'

/** Fewer could agree with the first player's scores by chance. */
const ENOUGH_TO_TELL = 3

/**
 * Gives the one "won" or "lost" of a row to its players. It is the group's in a co-operative game,
 * and the first player's in one person's diary. Where it could be either, the host is asked.
 */
export function withRowOutcomes(plays: SheetPlay[], job: SheetJob): SheetPlay[] {
  const { columns, choices, library, draft } = job
  const isOpen = ({ rowOutcome, finishes }: SheetPlay): boolean =>
    !!rowOutcome && finishes.length > 1 && finishes.every(({ outcome }) => outcome === null)
  const isOpposed = hasOpposedSeats(columns)
  const mayBeContest = ({ finishes, isCoOperative, rowOutcome }: SheetPlay): boolean => {
    const isBarePair =
      columns.has('player', 'players') && finishes.length === 2 && finishes[0]?.score === null
    return !isCoOperative && rowOutcome !== 'drew' && (isOpposed || isBarePair || differ(finishes))
  }

  const unclear = plays.filter((play) => isOpen(play) && mayBeContest(play))
  const isDiary = isOpposed || (unclear.length >= ENOUGH_TO_TELL && unclear.every(followsFirst))
  const whose: Choices['outcome'] = choices.outcome ?? (isDiary ? 'first' : undefined)
  const asked = unclear.find(
    ({ occasion }) => scoringOf(library, occasion.game).sides !== 'co-operative',
  )
  if (asked && !whose) {
    const header = columns.table.headers[columns.of('outcome')] ?? ''
    draft.reading.layout.questions.push({ about: 'outcome', line: asked.line, header })
    return []
  }

  const contests = new Set(whose === 'first' ? unclear.map(({ occasion }) => occasion.game) : [])
  return plays.map((play) => {
    const { rowOutcome: mark, finishes, isCoOperative, occasion } = play
    if (!mark || !isOpen(play)) return play
    const isFirsts = contests.has(occasion.game) && mark !== 'drew' && !isCoOperative
    return { ...play, finishes: (isFirsts ? withFirstsMark : withOneMark)(finishes, mark) }
  })
}

function differ(finishes: Finish[]): boolean {
  return scoresDiffer(finishes) || new Set(finishes.map(({ place }) => place)).size > 1
}

function followsFirst({ finishes, rowOutcome = null }: SheetPlay): boolean {
  const { score, place } = at(finishes, 0)
  const isTop = finishes.every((other) => (other.score ?? 0) <= (score ?? 0))
  return differ(finishes) && (place ? place === 1 : isTop) === (outcomeOf(rowOutcome) === 'won')
}

/** That the first player lost names a winner only where there is one other. */
function withFirstsMark(finishes: Finish[], mark: Mark): Finish[] {
  const winner = mark === 'won' ? 0 : finishes.length === 2 ? 1 : -1
  if (winner < 0) return finishes
  return finishes.map((finish, seat) => ({ ...finish, outcome: seat === winner ? 'won' : 'lost' }))
}
