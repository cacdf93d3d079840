import { nameKey } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import { categoryCalled } from '@shared/score-sheets/form'
import { columnLetters, sampleOf, textAt, varietyOf, type Cell } from '../../sheets/grid'
import { headingWords, type Table } from '../../sheets/header'
import { isNumber, placeIn } from '../../sheets/numbers'
import { isScore as isFigure } from '../../sheets/sums'
import type { ColumnFinder } from './column-finder'
import { MATCH_ROLES, NAME_ROLES, type Columns } from '../columns'
import { isKnownHeading } from '../headings'
import { judgeColumns } from './player-columns'
import { isMarkWord, isTick } from '../result-cells'
import { namesInCell } from '../matches/winners'

export interface Suggestion {
  roles: ColumnRole[]
  /** Columns of numbers that may or may not be a player's, and those that surely are not. */
  unsure: number[]
  data: number[]
}

/** Finds nobody unless the sheet has a column for each player. The host named the `chosen`. */
export function wideRoles(finder: ColumnFinder, chosen: number[]): Suggestion {
  const { table, roles } = finder
  finder.giveWinners(table.headers)
  finder.giveRowOutcome()
  const winners = finder.cellsOf('winner').flatMap((cell) => namesInCell(String(cell)))
  const winnerKeys = new Set(winners.map(nameKey))
  const isWinner = (header: string): boolean => winnerKeys.has(nameKey(header))

  const isScore = (cell: Cell): boolean => isFigure(cell) || placeIn(cell) !== null
  const scored = columnsOf(
    finder,
    isWinner,
    (cells) => cells.some(isScore) || cells.every(isMarkWord),
  )
  const filled = (at: number): boolean => finder.sample(at).length > 0
  // Ticks say who played. With nothing to say who won, they are a register.
  const hasEndings = roles.includes('winner') || roles.includes('outcome')
  const byTicks = hasEndings && scored.filter(filled).length < 2
  const candidates = byTicks
    ? columnsOf(finder, isWinner, (cells) => cells.some(isScore) || cells.every(isTick))
    : scored

  const isResult = (cell: Cell): boolean => isScore(cell) || isMarkWord(cell) || isTick(cell)
  const gameColumn = roles.indexOf('game')
  const verdicts = judgeColumns(table.headers, table.rows, candidates, { gameColumn, isWinner })
  // Where only one column is all sums, it may be a clock's 5+3 or a board's 9x9.
  const [sums, ...others] = candidates.filter(
    (at) => finder.sample(at).some(isFigure) && !finder.sample(at).some(isNumber),
  )
  const isOdd = sums !== undefined && others.length === 0 && candidates.length > 2
  if (isOdd && finder.sample(sums).length > 1 && !isWinner(table.headers[sums] ?? '')) {
    verdicts.set(sums, 'unsure')
  }
  const players = candidates.filter((at) => verdicts.get(at) === 'player')
  const unsure = candidates.filter(
    (at) => verdicts.get(at) === 'unsure' && finder.sample(at).some(isResult),
  )
  const data = candidates.filter((at) => verdicts.get(at) === 'data')
  const possible = [...players, ...unsure].sort((a, b) => a - b)
  if (chosen.length === 0 && (possible.length < 2 || hasUnknownNames(table, roles, possible))) {
    return { roles, unsure: [], data }
  }
  const roleOf = (role: ColumnRole, column: number): ColumnRole =>
    players.includes(column) ? 'player-score' : NAME_ROLES.includes(role) ? 'ignore' : role
  return { roles: roles.map(roleOf), unsure, data }
}

/** The sign of one match's score sheet, with its rounds or categories down and its players across. */
export function partsOfOneMatch(columns: Columns, library: Library): string | null {
  if (!columns.has('player-score')) return null
  const { headers, rows } = columns.table
  const isBare = !columns.has('date', 'game') && rows.length > 1
  const isPart = (cell: Cell): boolean =>
    library.games.some(({ form }) => categoryCalled(form, String(cell)) >= 0)
  const column = [...columns.all('ignore'), ...columns.all('table')].find((at) => {
    const labels = new Set(sampleOf(rows, at, 20))
    const isLabel = at < columns.of('player-score') && !/game|match|play/i.test(headers[at] ?? '')
    return (isBare && isLabel && labels.size > 1) || [...labels].filter(isPart).length > 2
  })
  if (column === undefined) return null
  const fix = 'Give each player a row, and each part of their score a column.'
  return `The rows, named in column ${columnLetters(column)}, may be the parts of one match. ${fix}`
}

/** The free columns whose cells could be a player's, under a heading that is none of the usual. */
function columnsOf(
  finder: ColumnFinder,
  isWinner: (header: string) => boolean,
  fits: (sample: Cell[]) => boolean,
): number[] {
  const { headers } = finder.table
  const named = headers.flatMap((header, column) => {
    const sample = finder.sample(column)
    if (header === '' || header === '#') return []
    if (isWinner(header)) return [column]
    if (isKnownHeading(headingWords(header))) return []
    // One stray word under a name is a slip to report. A column of words is somebody's notes.
    const isReport = sample.length === 1 && !String(sample[0]).includes(' ')
    return sample.length === 0 || isReport || fits(sample) ? [column] : []
  })
  const [first = 0, last = 0] = [named[0], named.at(-1)]
  const lostItsName = (column: number): boolean =>
    headers[column] === '' &&
    column > first &&
    column < last &&
    finder.sample(column).length > 0 &&
    fits(finder.sample(column))
  return [...headers.keys()].filter(
    (column) =>
      finder.roles[column] === 'ignore' && (named.includes(column) || lostItsName(column)),
  )
}

/**
 * Whether what seem to be players' columns are a score and a place, beside names under a heading
 * that we do not know: no cell is blank, and each date and game has several rows of different words.
 */
function hasUnknownNames(
  { headers, rows }: Table,
  roles: ColumnRole[],
  players: number[],
): boolean {
  const top = rows.slice(0, 200)
  if (top.some((row) => players.some((column) => textAt(row, column) === ''))) return false
  const shared = MATCH_ROLES.map((role) => roles.indexOf(role))
  return headers
    .slice(0, players[0])
    .some(
      (header, column) =>
        !isKnownHeading(headingWords(header)) &&
        top.every((row) => /\p{L}/u.test(textAt(row, column))) &&
        varietyOf(top, [...shared, column]) >= 2 * varietyOf(top, shared),
    )
}
