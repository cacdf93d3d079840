import type { Remark } from '@shared/league/readings'
import { speltDate } from '../../sheets/date-spellings'
import { filledIn, type Grid, type Row } from '../../sheets/grid'
import { findTable, headingWords, isValue, tableUnder, type Table } from '../../sheets/header'
import type { Columns } from '../columns'
import { columnsFor, weighHeading } from '../headings'
import { tableOfEvenings } from './evening-columns'

/** The table of a sheet of results, whose headings may be dates or numbers. */
export function resultsTable(grid: Grid): Table {
  const table = findTable(grid, weighHeading)
  const headsDates = (cells: Row['cells']): boolean =>
    columnsFor('date', cells.map(headingWords)).length > 0
  const isUsual = headsDates(table.headers.filter((header) => !/^played$/i.test(header)))
  if (grid.keyed || isUsual) return table
  const across = tableOfEvenings(grid)
  if (across) return across
  if (table.headers.some((header) => header !== '')) return table
  const index = grid.rows.findIndex((row) => filledIn(row).length > 2)
  return headsDates(grid.rows[index]?.cells ?? []) ? tableUnder(grid, index) : table
}

/** Other headings further down, or rows above those that were taken for the sheet's. */
export function secondTable({ rows, keyed }: Grid, columns: Columns): Remark | null {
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
