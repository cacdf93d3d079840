import type { ResultKind } from '../engine/result'
import { titleOf } from '../games/titles'
import { scoreOf, type Sheet, type SheetLine } from './figures'
import { PLAIN_FORM, type SheetForm } from './form'
import {
  AWARDED,
  cellKey,
  gameSlot,
  newSheet,
  PLACE,
  playerKey,
  pointsSlot,
  teamKey,
  tieBreakSlot,
  TOTAL,
  type GameScoring,
  type LiveSheet,
} from './live-sheet'
import { written } from './typed-numbers'

/** The sheet of a result or a report of that kind, as it is opened to be put right. */
export function asTyped(sheet: Sheet, kind: ResultKind): LiveSheet {
  const isAlone = sheet.lines.every(({ players }) => players.length === 1)
  const sides = kind !== 'unranked' ? kind : isAlone ? 'ranked' : 'teams'
  return reopened({ ...sheet, game: titleOf(sheet.game) }, sides)
}

/** A finished sheet as it would be typed, for correcting it. */
export function reopened(finished: Sheet, sides: GameScoring['sides']): LiveSheet {
  const { game, decidedBy, lines } = finished
  const byRounds = lines.some(({ rounds }) => rounds !== undefined)
  const form = finished.form ?? { ...PLAIN_FORM, byRounds }
  const sheet: LiveSheet = { ...newSheet(), game, sides, form, chosen: ['sides', 'winner', 'form'] }
  if (decidedBy === 'group-won') sheet.outcome = 'won'
  else if (decidedBy === 'group-lost') sheet.outcome = 'lost'
  else sheet.winner = decidedBy

  for (const [index, line] of lines.entries()) {
    const team = teamKey(sides === 'ranked' ? 0 : index)
    const key = sides === 'ranked' ? playerKey(sheet.players.length) : team
    if (sides !== 'ranked') sheet.teams[index] = { key, name: line.name ?? '', off: false }
    for (const name of line.players) {
      sheet.players.push({ key: playerKey(sheet.players.length), name, team, off: false })
    }
    for (const [slot, figure] of slotsOf(line, form)) {
      if (figure !== null) sheet.cells[cellKey(key, slot)] = written(figure)
    }
    for (const [game, end] of line.games?.entries() ?? []) {
      if (end) sheet.cells[cellKey(key, gameSlot(game))] = end
    }
  }
  return sheet
}

type Slot = [slot: string, figure: number | null]

function slotsOf(line: SheetLine, form: SheetForm): Slot[] {
  const { cells, rounds, score = null, place = null, tieBreaks = [] } = line
  const hasCategories = form.categories.length > 0
  const grid = hasCategories
    ? (cells ?? [])
    : ((form.byRounds && rounds) || [score]).map((one) => [one])
  return [
    [TOTAL, hasCategories && scoreOf({ cells }, form) === null ? score : null],
    ...grid.flatMap((figures, round) =>
      figures.map((figure, category): Slot => [pointsSlot(round, category), figure]),
    ),
    ...tieBreaks.map((figure, step): Slot => [tieBreakSlot(step), figure]),
    [PLACE, place],
    [AWARDED, line.awarded ?? null],
  ]
}
