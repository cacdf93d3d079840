import { plainWords } from '@shared/base/text'
import { speltDate } from './date-spellings'
import { cellAt, emailAddressIn, filledIn, widthOf, type Cell, type Grid, type Row } from './grid'
import { isNumber } from './numbers'

/** How far down a title and notes may push the header. */
const SEARCHED_ROWS = 40

export interface Table {
  /** The line of the header, or of the first row if there is none. */
  line: number
  /** One for each column, and all blank if there is no header. */
  headers: string[]
  /** What is below the header, without the header's repeats. */
  rows: Row[]
  separator: string | null
}

/** 1 for a heading that the caller needs, a little for one that it knows, and 0 for any other. */
export type Weigh = (words: string) => number

/** A heading as it is looked up: "playerName" and "Player name (required)" give "player name". */
export function headingWords(cell: Cell): string {
  const text = String(cell).slice(0, 300)
  const spaced = /^[A-Z]?[a-z]+(?:[A-Z][a-z]+)+$/.test(text)
    ? text.replace(/\B[A-Z]/g, ' $&')
    : text
  return plainWords(spaced.replace(/(?<=.)[([].*[)\]]/, ''))
}

/** A number, a date or an e-mail address: what a heading is not. */
export function isValue(cell: Cell): boolean {
  return isNumber(cell) || speltDate(cell) !== null || emailAddressIn(cell) !== undefined
}

/** Splits a grid at the row whose headings weigh most, or else at one that stands over values. */
export function findTable(grid: Grid, weigh: Weigh): Table {
  const top = grid.rows.slice(0, SEARCHED_ROWS)
  return tableUnder(grid, grid.keyed ? 0 : (knownHeader(top, weigh) ?? unknownHeader(top)))
}

/** `index` is the header's place among the rows, or null if there is none. */
export function tableUnder({ rows: all, separator, keyed }: Grid, index: number | null): Table {
  const header = index === null ? undefined : all[index]
  const below = all.slice(index === null ? 0 : index + 1)
  const rows = header && !keyed ? below.filter(differsFrom(header)) : below
  const width = Math.max(header?.cells.length ?? 0, widthOf(rows))
  const headers = Array.from({ length: width }, (_, column) => String(header?.cells[column] ?? ''))
  return { line: (header ?? all[0])?.line ?? 1, headers, rows, separator }
}

function knownHeader(top: Row[], weigh: Weigh): number | null {
  const merits = top.map((row, index) => {
    const cells = filledIn(row)
    const weight = [...new Set(cells.map(headingWords))].reduce(
      (sum, words) => sum + weigh(words),
      0,
    )
    // One needed word is not enough beside a value, as in "Date, 6 March 2026", or among the rows.
    const isTitle = (above: Row): boolean =>
      filledIn(above).length < cells.length || isDetail(above)
    const isPlausible = !cells.some(isValue) && top.slice(0, index).every(isTitle)
    const isHeader = !isDetail(row) && (weight >= 2 || (weight > 0 && isPlausible))
    return isHeader ? weight + cells.length / 1e6 : 0
  })
  const best = Math.max(...merits)
  return best > 0 ? merits.indexOf(best) : null
}

/** "Event:, Games night", or "Exported, 6 March 2026". */
function isDetail(row: Row): boolean {
  const [label = '', value = '', ...others] = filledIn(row).map(String)
  if (value === '' || others.length > 0) return false
  return (label.endsWith(':') && !value.endsWith(':')) || speltDate(value) !== null
}

function unknownHeader(top: Row[]): number | null {
  const index = top.findIndex((row) => filledIn(row).length > 1)
  const [first, ...others] = top.slice(index)
  if (!first || others.length === 0 || first.cells.some(isValue)) return null
  const standsOverValues = (cell: Cell, column: number): boolean =>
    cell !== '' && others.filter((row) => isValue(cellAt(row, column))).length > others.length / 2
  return first.cells.some(standsOverValues) ? index : null
}

function differsFrom(header: Row): (row: Row) => boolean {
  const small = (cell: Cell): string => String(cell).toLowerCase()
  const headings = header.cells.map(small)
  return ({ cells }) =>
    cells.length !== headings.length || cells.some((cell, at) => small(cell) !== headings[at])
}
