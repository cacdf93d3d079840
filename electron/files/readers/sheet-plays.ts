import { attempt, Refusal, refuse } from '@shared/engine/refusal'
import type { Choices } from '@shared/league/readings'
import { linesOf, rankPlay, scoresDiffer, type Finish } from './rank-play'
import { outcomeOf } from './result-cells'
import type { FoundMatch, SheetJob, SheetPlay } from './sheet-job'

/** What a sheet's matches of one game show of how it is won. */
interface Habits {
  /** Somebody has beaten somebody. */
  isContest: boolean
  hasGroupWin: boolean
  hasGroupLoss: boolean
  /** How many players have been beaten by a winner at each end of the scores. */
  beatenBy: Record<End, number>
}

type End = 'highest' | 'lowest'

/** Ranks each match in the light of the sheet's other matches of its game. */
export function rankPlays(plays: SheetPlay[], { choices, draft }: SheetJob): FoundMatch[] {
  const byGame = new Map<string, Habits>()
  const noted = plays.map((play) => {
    const habits = byGame.get(play.occasion.game) ?? noHabits()
    byGame.set(play.occasion.game, habits)
    note(habits, play.finishes)
    return { play, habits }
  })
  return noted.flatMap(
    ({ play, habits }) => draft.at(play.line, () => matchOf(play, habits, choices)) ?? [],
  )
}

function matchOf(play: SheetPlay, habits: Habits, { numbers }: Choices): FoundMatch {
  const { occasion, line, isCounted } = play
  const isGroup = isTogether(play, habits)
  const finishes = isGroup ? play.finishes.map((each) => ({ ...each, team: 'all' })) : play.finishes
  const lowestWins = !isGroup && winningEnd(play, habits, numbers) === 'lowest'
  const { scored, byScores } = rankPlay({ game: occasion.game, lowestWins, finishes })
  return { occasion, line, scored, byNumbers: byScores || isCounted }
}

function noHabits(): Habits {
  const beatenBy = { highest: 0, lowest: 0 }
  return { isContest: false, hasGroupWin: false, hasGroupLoss: false, beatenBy }
}

function note(habits: Habits, finishes: Finish[]): void {
  if (finishes.length < 2) return
  const beaten = finishes.length - finishes.filter(hasWon).length
  habits.isContest ||= beaten > 0 && beaten < finishes.length
  habits.hasGroupWin ||= finishes.every(({ outcome }) => outcome === 'won')
  habits.hasGroupLoss ||= finishes.every(({ outcome }) => outcome === 'lost')
  const end = winnersEnd(finishes)
  if (end) habits.beatenBy[end] += beaten
}

/** Everyone won or everyone lost, and it is neither a tie nor a row of boxes left unticked. */
function isTogether({ finishes, isCoOperative }: SheetPlay, habits: Habits): boolean {
  const variety = (part: (finish: Finish) => unknown): number => new Set(finishes.map(part)).size
  if (variety(({ team }) => team) > 1 || variety(({ place }) => place) > 1) return false
  const marks = new Set(finishes.map(({ outcome }) => outcome))
  if (isCoOperative) return new Set([...marks].flatMap((mark) => outcomeOf(mark) ?? [])).size < 2
  if (marks.has(null) || variety(hasWon) > 1) return false
  if (marks.has('lost')) return true
  if (habits.isContest) return false
  if (marks.has('drew')) return habits.hasGroupLoss
  return marks.has('won') || habits.hasGroupWin || !scoresDiffer(finishes)
}

/** The match's own winner shows it best, then the host, then the game's other winners. */
function winningEnd(play: SheetPlay, { beatenBy }: Habits, numbers: Choices['numbers']): End {
  const { finishes, occasion } = play
  if (play.lowestWins) return 'lowest'
  const shown = winnersEnd(finishes)
  if (shown) return shown
  if (numbers) return numbers === 'lowest' ? 'lowest' : 'highest'
  if (beatenBy.lowest <= beatenBy.highest) return 'highest'
  // One winner with the lower of two scores may have won outright, as by a knockout.
  if (beatenBy.lowest > 1 && beatenBy.highest === 0) return 'lowest'
  const isDecided = finishes.some((finish) => hasWon(finish) || finish.place !== null)
  if (isDecided || !scoresDiffer(finishes)) return 'highest'
  const doubt = `No winner is given, and elsewhere the lowest score wins ${occasion.game}.`
  refuse('winner', `${doubt} Give this match its winner too, or say what the numbers mean.`)
}

/** The end of the scores at which all the winners are, if they are at only one. */
function winnersEnd(finishes: Finish[]): End | null {
  if (!finishes.some(hasWon)) return null
  const lines = attempt(() => linesOf(finishes))
  if (lines instanceof Refusal) return null
  const scores = lines.map(({ score }) => score ?? NaN)
  const isAt = (end: number): boolean => lines.every((line) => !line.hasWon || line.score === end)
  const [isHighest, isLowest] = [isAt(Math.max(...scores)), isAt(Math.min(...scores))]
  return isHighest === isLowest ? null : isHighest ? 'highest' : 'lowest'
}

function hasWon({ outcome }: Finish): boolean {
  return outcomeOf(outcome) === 'won'
}
