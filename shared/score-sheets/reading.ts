import { attempt, Refusal, refuse } from '../base/refusal'
import {
  placesSoFar,
  roundsOf,
  scoresOn,
  tieBreaksAsked,
  type Sheet,
  type SheetLine,
} from './figures'
import { figureUnder, isPlain } from './form'
import { MOST_ROUNDS } from './limits'
import {
  AWARDED,
  cellOf,
  gameSlot,
  linesOf,
  namesOn,
  PLACE,
  playersOn,
  pointsSlot,
  roundsBegun,
  tieBreakSlot,
  TOTAL,
  type LiveLine,
  type LiveSheet,
} from './live-sheet'
import { GAME_ENDS, seriesOf, type Series, type SeriesFigures } from './series'
import { readPlace, readScore, typedSoFar } from './typed-numbers'

type Reader = (typed: string) => number | null

export interface LineStanding extends LiveLine {
  total: number | null
  place: number | null
  /** Each round's points. */
  rounds: (number | null)[]
  /** The form's tie-breaks that this line needs a figure for. */
  tieBreaks: number[]
}

export interface SheetStanding {
  lines: LineStanding[]
  begun: number
  /** How many rounds to offer: one more than have begun, until the game ends. */
  rounds: number
  /** Whether the form's last round is filled in, or one that reached the target or decided the series. */
  ended: boolean
  /** Null unless the form is one, and there are two sides to play it. */
  series: Series | null
}

/** The sheet to save or hand in. May `refuse`. */
export function finishedSheet(sheet: LiveSheet): Sheet {
  if (sheet.game === '') refuse('sheet', 'Say which game it was.')
  if (playersOn(sheet).some(({ name }) => name === '')) refuse('sheet', 'Give every player a name.')
  if (sheet.sides === 'co-operative' && !sheet.outcome) {
    refuse('sheet', 'Say whether they won or lost.')
  }
  const finished = read(sheet, readScore, readPlace)
  // A figure for a tie that has since been undone is out of sight, so it must not be kept or refused.
  const asked = tieBreaksAsked(finished)
  for (const [index, { key }] of linesOf(sheet).entries()) {
    const steps = asked[index] ?? []
    const tieBreaks = sheet.form.tieBreaks.map((_, step) =>
      steps.includes(step) ? readScore(cellOf(sheet, key, tieBreakSlot(step))) : null,
    )
    Object.assign(finished.lines[index] ?? {}, { tieBreaks })
  }
  return finished
}

/** How the game stands, passing over whatever cannot be read yet. */
export function standingOf(sheet: LiveSheet): SheetStanding {
  const { form } = sheet
  const soFar = read(sheet, scoreSoFar, lenient(readPlace))
  const [placed, asked, totals] = [placesSoFar(soFar), tieBreaksAsked(soFar), scoresOn(soFar)]
  // A 3 that is typed before the others would show as first.
  const places = soFar.decidedBy === 'places' && placed.includes(null) ? [] : placed
  const lines = linesOf(sheet).map((line, index): LineStanding => {
    const figures = soFar.lines[index] ?? {}
    return {
      ...line,
      total: totals[index] ?? null,
      place: places[index] ?? null,
      rounds: roundsOf(figures, form),
      tieBreaks: asked[index] ?? [],
    }
  })
  const begun = roundsBegun(sheet)
  if (form.bestOf && lines.length === 2 && sheet.sides !== 'co-operative') {
    const series = seriesOf(form.bestOf, soFar.lines, soFar.decidedBy)
    const goesOn = !series.decided && series.games.at(-1) !== null
    const rounds = Math.min(begun + Number(goesOn), MOST_ROUNDS)
    return { lines, begun, rounds, ended: series.decided, series }
  }
  const lastSlot = pointsSlot(begun - 1, Math.max(0, form.categories.length - 1))
  const isFilled = lines.every(({ key }) => scoreSoFar(cellOf(sheet, key, lastSlot)) !== null)
  const isLast = form.rounds !== null && begun >= form.rounds
  const isReached = lines.some(({ total }) => total !== null && total >= (form.target ?? Infinity))
  const ended = isFilled && (isLast || isReached)
  const rounds = ended || isLast ? begun : Math.min(begun + 1, MOST_ROUNDS)
  return { lines, begun, rounds: form.byRounds ? rounds : 1, ended, series: null }
}

/** Whether it has a score, and nothing in the sheet's categories. */
export function isBareTotal({ total, rounds }: LineStanding): boolean {
  return total !== null && rounds.every((points) => points === null)
}

/** Null for what is no number yet. */
export const scoreSoFar: Reader = lenient((typed) => readScore(typedSoFar(typed)))

function read(sheet: LiveSheet, score: Reader, place: Reader): Sheet {
  const { game, sides, winner, outcome, form } = sheet
  const decidedBy = sides === 'co-operative' ? (`group-${outcome ?? 'lost'}` as const) : winner
  const rounds = [...Array(form.byRounds ? roundsBegun(sheet) : 1).keys()]
  const lines = linesOf(sheet).map((line): SheetLine => {
    const typed = (slot: string): string => cellOf(sheet, line.key, slot)
    const points = (round = 0, category = 0): number | null =>
      score(typed(pointsSlot(round, category)))
    const cells = (round: number): (number | null)[] =>
      form.categories.map((category, index) => {
        const figure = points(round, index)
        return figure === null ? null : figureUnder(category, figure)
      })
    return {
      players: namesOn(line),
      ...(line.name && { name: line.name }),
      ...(form.categories.length > 0
        ? { cells: rounds.map(cells), ...(typed(TOTAL) && { score: score(typed(TOTAL)) }) }
        : form.byRounds
          ? { rounds: rounds.map((round) => points(round)) }
          : { score: points() }),
      ...(form.bestOf && gamesIn(typed, rounds)),
      place: decidedBy === 'places' && !form.bestOf ? place(typed(PLACE)) : null,
      tieBreaks: form.tieBreaks.map((_, step) => scoreSoFar(typed(tieBreakSlot(step)))),
    }
  })
  return { game, decidedBy, ...(!isPlain(form) && { form }), lines }
}

function gamesIn(typed: (slot: string) => string, games: number[]): SeriesFigures {
  const awarded = Number(typed(AWARDED))
  return {
    games: games.map((game) => GAME_ENDS.find((end) => end === typed(gameSlot(game))) ?? null),
    ...(Number.isInteger(awarded) && awarded > 0 && { awarded }),
  }
}

function lenient(reader: Reader): Reader {
  return (typed) => {
    const number = attempt(() => reader(typed))
    return number instanceof Refusal ? null : number
  }
}
