import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { gameKey } from '@shared/games/titles'
import type { Choices } from '@shared/league/readings'
import type { GameScoring } from '@shared/score-sheets/live-sheet'
import { scoringOf } from '../game-titles'
import { onScoreSheets } from '../layouts/categories'
import { linesOf, rankPlay, scoresDiffer, type Finish } from './rank-play'
import { outcomeOf } from '../result-cells'
import type { FoundMatch, SheetJob, SheetPlay } from '../sheet-job'

/** What a sheet's matches of one game show of how it is won. */
interface Habits {
  /** What the library says, which counts only where the sheet does not. */
  known: GameScoring
  /** Somebody has beaten somebody. */
  isContest: boolean
  /** The host says so. */
  isCoOperative: boolean
  hasGroupWin: boolean
  hasGroupLoss: boolean
  /** How each level pair was marked, and whether any other match was played together. */
  levels: Finish['outcome'][]
  hasOtherGroups: boolean
  /** How many players have been beaten by a winner at each end of the scores. */
  beatenBy: Record<End, number>
}

const MOST_TIES = 2

type End = 'highest' | 'lowest'

/** Ranks each match in the light of the sheet's other matches of its game. */
export function rankPlays(plays: SheetPlay[], job: SheetJob): FoundMatch[] {
  const { choices, draft } = job
  const byGame = new Map<string, Habits>()
  const noted = plays.map((play) => {
    const { game } = play.occasion
    const habits = byGame.get(game) ?? habitsAsTold(game, job)
    byGame.set(game, habits)
    note(habits, play)
    return { play, habits }
  })
  for (const [game, habits] of byGame) {
    if (!mayBeTies(habits)) continue
    if (habits.known.sides === 'co-operative') habits.isCoOperative = true
    else draft.reading.layout.questions.push({ about: 'tie', game })
  }
  const ranked = noted.flatMap(
    ({ play, habits }) => draft.at(play.line, () => matchOf(play, habits, choices)) ?? [],
  )
  return job.columns.has('category') ? onScoreSheets(ranked, job) : ranked
}

function matchOf(play: SheetPlay, habits: Habits, { numbers }: Choices): FoundMatch {
  const { occasion, line, isCounted } = play
  const isGroup = isTogether(play, habits)
  const finishes = isGroup ? play.finishes.map((each) => ({ ...each, team: 'all' })) : play.finishes
  const lowestWins = !isGroup && winningEnd(play, habits, numbers) === 'lowest'
  const { scored, byScores } = rankPlay({ game: occasion.game, lowestWins, finishes })
  return { occasion, line, scored, finishes, byNumbers: byScores || isCounted }
}

function habitsAsTold(game: string, { choices, library }: SheetJob): Habits {
  const { tied, coOperative } = choices
  const isIn = (titles: string[] = []): boolean => titles.map(gameKey).includes(gameKey(game))
  return {
    known: scoringOf(library, game),
    isContest: isIn(tied),
    isCoOperative: isIn(coOperative),
    hasGroupWin: false,
    hasGroupLoss: false,
    levels: [],
    hasOtherGroups: false,
    beatenBy: { highest: 0, lowest: 0 },
  }
}

function note(habits: Habits, play: SheetPlay): void {
  const { finishes } = play
  if (finishes.length < 2) return
  const beaten = finishes.length - finishes.filter(hasWon).length
  habits.isContest ||= beaten > 0 && beaten < finishes.length
  habits.hasGroupWin ||= finishes.every(({ outcome }) => outcome === 'won')
  habits.hasGroupLoss ||= finishes.every(({ outcome }) => outcome === 'lost')
  const end = winnersEnd(finishes)
  if (end) habits.beatenBy[end] += beaten
  if (isLevelPair(play)) habits.levels.push(at(finishes, 0).outcome)
  else habits.hasOtherGroups ||= isTogether(play, habits)
}

/** Two on one score, each ticked as a winner or neither. */
function isLevelPair({ finishes, isCoOperative, rowOutcome }: SheetPlay): boolean {
  const [one, other] = finishes
  if (!one || !other || finishes.length > 2 || isCoOperative || rowOutcome) return false
  const isAlike = one.score === other.score && one.outcome === other.outcome
  const isBare = finishes.every(({ team, place }) => team === '' && place === null)
  return isAlike && isBare && one.score !== null && ['won', 'unticked'].includes(one.outcome ?? '')
}

/** A game that two have only ever ended level at, once or twice, is as likely tied as played together. */
function mayBeTies({ isContest, isCoOperative, hasOtherGroups, levels }: Habits): boolean {
  const isOneEnding = new Set(levels).size === 1
  return (
    !isContest && !isCoOperative && !hasOtherGroups && isOneEnding && levels.length <= MOST_TIES
  )
}

/** Everyone won or everyone lost, and it is neither a tie nor a row of boxes left unticked. */
function isTogether({ finishes, isCoOperative }: SheetPlay, habits: Habits): boolean {
  const variety = (part: (finish: Finish) => unknown): number => new Set(finishes.map(part)).size
  if (variety(({ team }) => team) > 1 || variety(({ place }) => place) > 1) return false
  const marks = new Set(finishes.map(({ outcome }) => outcome))
  if (isCoOperative || habits.isCoOperative)
    return new Set([...marks].flatMap((mark) => outcomeOf(mark) ?? [])).size < 2
  if (marks.has(null) || variety(hasWon) > 1) return false
  if (marks.has('lost')) return true
  if (habits.isContest) return false
  if (marks.has('drew')) return habits.hasGroupLoss
  return marks.has('won') || habits.hasGroupWin || !scoresDiffer(finishes)
}

/** The match's own winner shows it best, then the host, then the game's other winners, then the library. */
function winningEnd(
  play: SheetPlay,
  { beatenBy, known }: Habits,
  numbers: Choices['numbers'],
): End {
  const { finishes, occasion } = play
  if (play.lowestWins) return 'lowest'
  const shown = winnersEnd(finishes)
  if (shown) return shown
  if (numbers) return numbers === 'lowest' ? 'lowest' : 'highest'
  if (known.winner === 'lowest' && beatenBy.lowest >= beatenBy.highest) {
    return winnersEnd(finishes.map(wonByPlace)) ?? 'lowest'
  }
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
  const lines = attempt(() => linesOf(finishes.filter(({ isOut }) => !isOut)))
  if (lines instanceof Refusal) return null
  const scores = lines.map(({ score }) => score ?? NaN)
  const isAt = (end: number): boolean => lines.every((line) => !line.hasWon || line.score === end)
  const [isHighest, isLowest] = [isAt(Math.max(...scores)), isAt(Math.min(...scores))]
  return isHighest === isLowest ? null : isHighest ? 'highest' : 'lowest'
}

function wonByPlace(finish: Finish): Finish {
  return finish.place === 1 ? { ...finish, outcome: 'won' } : finish
}

function hasWon({ outcome }: Finish): boolean {
  return outcomeOf(outcome) === 'won'
}
