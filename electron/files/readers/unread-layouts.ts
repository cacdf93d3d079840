import type { Remark } from '@shared/league/readings'
import { speltDate } from '../sheets/date-spellings'
import { filledIn, quoted, type Grid, type Row } from '../sheets/grid'
import { headingWords, isValue } from '../sheets/header'
import { MATCH_ROLES, type Columns } from './columns'
import { columnsFor } from './headings'
import { namesInCell } from './winners'

/** The sign of a layout whose headings fit, but which would be misread. */
export function unreadLayout(grid: Grid, columns: Columns): Remark | null {
  return secondTable(grid, columns) ?? playersInOneCell(columns)
}

/** Other headings further down, or rows above those that were taken for the sheet's. */
function secondTable({ rows, keyed }: Grid, columns: Columns): Remark | null {
  if (keyed) return null
  const { line, headers } = columns.table
  const isHeader = (row: Row): boolean =>
    filledIn(row).length > 2 &&
    !row.cells.some(isValue) &&
    columnsFor('date', row.cells.map(headingWords)).length > 0
  const isDated = (row?: Row): boolean =>
    !!row && row.line < line && row.cells.some((cell) => speltDate(cell) !== null)
  const hasOneAbove = rows.some(
    (row, at) => row.line < line && isHeader(row) && isDated(rows[at + 1]),
  )
  const dateHeader = headers[columns.of('date')]
  const below = columns.table.rows.find(
    (row) => columns.text(row, 'date') === dateHeader && isHeader(row),
  )
  if (!hasOneAbove && !below) return null
  const fix = 'Put all the rows under one set of headings, or import each table by itself.'
  return { line: below?.line ?? line, message: `Another table starts here. ${fix}` }
}

/** "Lee, Jo" is one player, but then shares a match with the rows beside it. */
function playersInOneCell(columns: Columns): Remark | null {
  if (columns.all('player').length !== 1 || columns.has('kind')) return null
  const rows = columns.table.rows.slice(0, 200).filter((row) => columns.name(row) !== '')
  const namesOn = (row: Row): string[] => namesInCell(columns.name(row))
  const holdsItsWinner = (row: Row): boolean =>
    columns.name(row).split(' ').slice(1).includes(columns.text(row, 'winner'))
  const [first, ...others] = rows.filter((row) => namesOn(row).length > 1 || holdsItsWinner(row))
  if (!first || others.length + 1 <= rows.length / 2) return null

  const occasions = rows.map((row) => MATCH_ROLES.map((role) => columns.text(row, role)).join())
  const isRowEach =
    new Set(occasions).size === rows.length && rows.every((row) => columns.text(row, 'date') !== '')
  const isPlural = /s$/i.test(columns.table.headers[columns.of('player')] ?? '')
  const isList = !columns.has('score', 'place') || rows.some((row) => namesOn(row).length > 2)
  if (!isRowEach && !(isPlural && isList)) return null
  const fix = 'Give each player a row or a column of their own.'
  return { line: first.line, message: `${quoted(columns.name(first))} is several players. ${fix}` }
}
