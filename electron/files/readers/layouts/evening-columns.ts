import type { ColumnRole } from '@shared/league/readings'
import { cellAt, filledIn, sampleOf, type Cell, type Grid } from '../../sheets/grid'
import { headingWords, tableUnder, type Table } from '../../sheets/header'
import { isNumber } from '../../sheets/numbers'
import { isDate, isMonth, weekIn } from '../../sheets/partial-dates'
import { isScore } from '../../sheets/sums'
import { NAME_ROLES, nameRoles } from '../columns'
import { columnsFor, isKnownHeading } from '../headings'
import { isMarkWord, isOrdinal, isTick } from '../result-cells'

const SEARCHED_ROWS = 40
const MEASURE = / (?:points|pts|scores?|place|position|pos|rank)$/i
const WHOLE_DATE = /\b\d{1,4}([-/.])\d\d?\1\d{1,4}\b/
/** "Total (8 Jan)" is how things stood then. */
const STANDING = /\b(?:(?:sub)?total|rating|elo|as (?:of|at)|updated)\b/i

/**
 * The date or the week in a heading such as "Week 2 (15 Jan)". Where it `isSure` to head an
 * evening, any number in it counts the weeks.
 */
export function eveningIn(header: string, isSure = false): string | null {
  if (STANDING.test(header)) return null
  const parts = [
    header,
    ...header.split(/[()\n]| [-–] |: /),
    WHOLE_DATE.exec(header)?.[0] ?? '',
  ].map((part) => part.trim().replace(MEASURE, ''))
  // 8.1 is a number, while 08.01 and a spreadsheet's 46030 are dates.
  const date = parts.find((part) => isDate(part) && (!isNumber(part) || /^\d\d\.?\d\d/.test(part)))
  const week = parts.find((part) => weekIn(part) !== null)
  return date ?? week ?? (isSure ? (/^\D*(\d{1,3})\D*$/.exec(header)?.[1] ?? null) : null)
}

/** "Week 1 (place)". */
export function headsPlaces(header: string): boolean {
  return /\b(?:place|position|pos|rank)\b/i.test(header)
}

/** The table under a row of evenings, which are values and so would not be taken for headings. */
export function tableOfEvenings(grid: Grid): Table | null {
  const top = grid.rows.slice(0, SEARCHED_ROWS)
  const index = top.findIndex((row, at) => {
    if (!filledIn(row).every((cell) => !isNumber(cell) || eveningIn(String(cell)))) return false
    const table = tableUnder({ ...grid, rows: grid.rows.slice(at, at + SEARCHED_ROWS) }, 0)
    return eveningRoles(table) !== null
  })
  return index < 0 ? null : tableUnder(grid, index)
}

/** Null unless players run down the sheet and evenings across. The host may be `sure` that they do. */
export function eveningRoles(table: Table, isSure = false): ColumnRole[] | null {
  const { headers, rows } = table
  const headings = headers.map(headingWords)
  const holds = (column: number, test: (cell: Cell) => boolean): boolean => {
    const sample = sampleOf(rows, column)
    return sample.filter(test).length > sample.length / 2
  }
  const isResult = (cell: Cell): boolean =>
    isScore(cell) || isOrdinal(cell) || isMarkWord(cell) || isTick(cell)
  const isDated = (cell: Cell): boolean => !isScore(cell) && (isDate(cell) || !!weekIn(cell))
  if (columnsFor('date', headings).some((column) => holds(column, isDated))) return null

  const dated = [...headers.keys()].filter((column) => eveningIn(headers[column] ?? '', isSure))
  // Months are found only to be refused: they do not say which evening.
  const months = [...headers.keys()].filter((column) => isMonth(headers[column] ?? ''))
  const evenings = dated.length > 0 || months.length < 2 ? dated : months
  if (evenings.length === 1 && headings.includes('score')) return null
  const hasResults = (column: number): boolean =>
    rows.slice(0, 200).some((row) => isResult(cellAt(row, column)))
  if (!evenings.some(hasResults) || evenings.some((column) => holds(column, isDated))) return null

  const roles = nameRoles(table)
  if (!roles.some((role) => NAME_ROLES.includes(role))) {
    const holdsNames = (column: number): boolean =>
      holds(column, (cell) => /\p{L}/u.test(String(cell)) && !isResult(cell) && !isDated(cell))
    const names = headings.findIndex(
      (words, column) =>
        column < (evenings[0] ?? 0) && !isKnownHeading(words) && holdsNames(column),
    )
    if (names < 0 || (evenings.length < 2 && headers[names] !== '')) return null
    roles[names] = 'player'
  }
  const [game] = columnsFor('game', headings).filter((column) => !holds(column, isNumber))
  if (game !== undefined && sampleOf(rows, game, 1).length > 0) roles[game] = 'game'
  // Beside points, places only say how they were earned.
  const counted = evenings.filter((column) => !headsPlaces(headers[column] ?? ''))
  for (const column of counted.length > 0 ? counted : evenings) roles[column] = 'evening'
  return roles
}
