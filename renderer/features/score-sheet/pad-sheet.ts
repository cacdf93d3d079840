import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { placesSoFar, scoreOf, type Sheet } from '@shared/score-sheets/figures'
import { readPlace, readScore, written } from '@shared/score-sheets/typed-numbers'
import { linesOf, namesOn, roundsBegun, setRound, type Pad } from './pad'

type Reader = (typed: string) => number | null

/** The sheet to save. May `refuse`. */
export function sheetFrom(pad: Pad): Sheet {
  if (pad.game === '') refuse('sheet', 'Say which game it was.')
  if (pad.players.some(({ name }) => name === '')) refuse('sheet', 'Give every player a name.')
  if (pad.sides === 'co-operative' && !pad.groupOutcome) {
    refuse('sheet', 'Say whether they won or lost.')
  }
  return read(pad, readScore, readPlace)
}

/** Each line's total and place so far, passing over whatever cannot be read yet. */
export function standingSoFar(pad: Pad): { total: number | null; place: number | null }[] {
  const sheet = read(pad, lenient(readScore), lenient(readPlace))
  const soFar = placesSoFar(sheet)
  // A 3 that is typed before the others would show as first.
  const places = sheet.decidedBy === 'places' && soFar.includes(null) ? [] : soFar
  return sheet.lines.map((line, index) => ({ total: scoreOf(line), place: places[index] ?? null }))
}

/** Final scores become the first round, and rounds become their totals. */
export function chooseRounds(pad: Pad, byRounds: boolean): void {
  const standing = standingSoFar(pad)
  const begun = roundsBegun(pad) > 0
  for (const [index, { figures }] of linesOf(pad).entries()) {
    if (!byRounds) figures.score = written(standing[index]?.total)
    else if (!begun) setRound(figures, 0, figures.score)
  }
  pad.byRounds = byRounds
}

function read(pad: Pad, score: Reader, place: Reader): Sheet {
  const decidedBy = pad.sides === 'co-operative' ? (pad.groupOutcome ?? 'group-lost') : pad.winner
  const length = roundsBegun(pad)
  const lines = linesOf(pad).map((line) => ({
    players: namesOn(line),
    ...(pad.byRounds
      ? { rounds: Array.from({ length }, (_, round) => score(line.figures.rounds[round] ?? '')) }
      : { score: score(line.figures.score) }),
    place: decidedBy === 'places' ? place(line.figures.place) : null,
  }))
  return { game: pad.game, decidedBy, lines }
}

function lenient(reader: Reader): Reader {
  return (typed) => {
    const number = attempt(() => reader(typed))
    return number instanceof Refusal ? null : number
  }
}
