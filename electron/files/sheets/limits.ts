import { refuse } from '@shared/base/refusal'
import type { Row } from './grid'

export const MAX_MEGABYTES = 50
export const MAX_ROWS = 500_000
const MAX_COLUMNS = 2000
/** Blank ones count, up to the last filled one of each row. */
export const MAX_CELLS = 30e6
/** Excel's cells hold 32,767 characters, and those of Google Sheets 50,000. */
const MAX_CELL_LENGTH = 100_000
/** A workbook stores a text once, however many cells show it. */
const MAX_TEXT_LENGTH = 100e6
export const EXCEL = { rows: 1_048_576, columns: 16_384 }

export function refuseFile(name: string, cause: string): never {
  refuse('unreadable', `Cannot read ${name}: ${cause}`)
}

export function checkSize(name: string, bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return
  refuseFile(name, `it is larger than ${MAX_MEGABYTES} MB. Split it, and import each part.`)
}

/** `rows` leaves out the header and blank rows. */
export function checkRows(name: string, rows: number): void {
  if (rows <= MAX_ROWS) return
  const most = MAX_ROWS.toLocaleString('en-GB')
  refuseFile(name, `it has more than ${most} rows. Split it, and import each part.`)
}

export function checkColumns(name: string, columns: number): void {
  if (columns <= MAX_COLUMNS) return
  const most = MAX_COLUMNS.toLocaleString('en-GB')
  refuseFile(name, `it has more than ${most} columns. Delete those that are not needed.`)
}

/** Gives the function that is shown each row of a file, and refuses once they are too much. */
export function rowChecker(name: string): (row: Row | undefined) => void {
  let [cellsSeen, textSeen] = [0, 0]
  return (row) => {
    if (!row) return
    const { line, cells } = row
    checkColumns(name, cells.length)
    cellsSeen += cells.length
    for (const cell of cells) {
      if (typeof cell === 'number') continue
      textSeen += cell.length
      if (cell.length <= MAX_CELL_LENGTH) continue
      const most = MAX_CELL_LENGTH.toLocaleString('en-GB')
      refuseFile(name, `a cell on line ${line} has more than ${most} characters. Shorten it.`)
    }
    if (cellsSeen > MAX_CELLS || textSeen > MAX_TEXT_LENGTH) refuseTooMuch(name)
  }
}

export function refuseTooMuch(name: string): never {
  refuseFile(name, 'it holds too much data. Split it, and import each part.')
}
