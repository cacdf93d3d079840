import Papa from 'papaparse'
import type { Cell as ExcelCell } from 'write-excel-file/node'
import type { ExportFormat } from '@shared/protocol/exports'

export type Cell = string | number | null

export interface Listing {
  title: string
  columns: readonly string[]
  rows: Record<string, Cell>[]
}

export const MEDIA_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

/** Text that a spreadsheet would run, or that looks as if it had been guarded already. */
const FORMULA = /^'*[=+\-@]/

export async function encode(listing: Listing, format: ExportFormat): Promise<Uint8Array> {
  if (format === 'xlsx') return workbook(listing)
  return new TextEncoder().encode(format === 'csv' ? csv(listing) : json(listing))
}

function grid({ columns, rows }: Listing): Cell[][] {
  return rows.map((row) => columns.map((column) => row[column] ?? null))
}

function csv(listing: Listing): string {
  const guarded = (cell: Cell): Cell =>
    typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell
  const rows = [listing.columns, ...grid(listing)].map((row) => row.map(guarded))
  // In a file of one column, a bare semicolon would be taken for the separator.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;|]/.test(cell)
  const text = `${Papa.unparse(rows, { quotes })}\r\n`
  // Without the mark Excel garbles accents. Plain ASCII needs none, and some programs trip on it.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text
}

function json({ columns, rows }: Listing): string {
  return jsonArray(
    rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column] ?? null]))),
  )
}

/** With a line for each object. */
export function jsonArray(objects: object[]): string {
  return `[${objects.map((object) => `\n  ${JSON.stringify(object)}`).join(',')}\n]\n`
}

async function workbook(listing: Listing): Promise<Buffer> {
  const { default: writeExcelFile } = await import('write-excel-file/node')
  const { title, columns } = listing
  const cells = grid(listing)
  const header = columns.map((value): ExcelCell => ({ value, format: '@', fontWeight: 'bold' }))
  // Formatted as text, so that `=1+1` stays text after somebody edits the cell too.
  const typed = (value: Cell): ExcelCell =>
    typeof value === 'string' ? { value, type: String, format: '@' } : value
  const widthOf = (column: string, index: number): number =>
    cells.reduce((widest, row) => Math.max(widest, String(row[index] ?? '').length), column.length)
  return writeExcelFile([header, ...cells.map((row) => row.map(typed))], {
    sheet: title,
    stickyRowsCount: 1,
    columns: columns.map((column, index) => ({ width: widthOf(column, index) + 2 })),
  }).toBuffer()
}
