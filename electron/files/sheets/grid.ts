/** Text as typed, or a number that the file stored as one. A blank cell is ''. */
export type Cell = string | number

export interface Row {
  /** As an editor or a spreadsheet numbers it, from 1. */
  line: number
  /** Up to the last that is filled. */
  cells: Cell[]
  /** How many more lines it runs over, in a text file whose cells hold line ends. */
  breaks?: number
}

/** One table of any file, without its blank rows. */
export interface Grid {
  /** A workbook's name for the sheet. */
  name: string | null
  /** What parted the cells, in a text file. */
  separator: string | null
  /** Whether the first row is known to head the others, as the keys of JSON objects do. */
  keyed: boolean
  rows: Row[]
}

/** Text copied from a chat or a web page brings zero-width and direction marks with it. */
const UNSEEN = /[\s\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/
const EMAIL_ADDRESS = /[^\s@<>(),;]{1,64}@[^\s@<>(),;]{1,200}\.\p{L}{2,}/u

/** Adds a row unless it is blank, and gives it. */
export function addRow(rows: Row[], line: number, values: readonly Cell[]): Row | undefined {
  const cells = values.map((value) => (typeof value === 'string' ? trimmed(value) : value))
  while (cells.at(-1) === '') cells.pop()
  if (cells.length === 0) return undefined
  rows.push({ line, cells })
  return rows.at(-1)
}

/** Blank for a column that is not there, such as -1. */
export function cellAt({ cells }: Row, column: number): Cell {
  return column < 0 ? '' : (cells[column] ?? '')
}

export function textAt(row: Row, column: number): string {
  return String(cellAt(row, column))
}

export function filledIn({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== '')
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0)
}

/** The first filled cells of a column, to judge it by. */
export function sampleOf(rows: readonly Row[], column: number, most = 200): Cell[] {
  const sample: Cell[] = []
  for (const row of rows) {
    if (cellAt(row, column) !== '' && sample.push(cellAt(row, column)) === most) break
  }
  return sample
}

/** A, B, and on to AA, as a spreadsheet names its columns. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26))
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last
}

/** A cell as a message shows it: on one line, and not too long. */
export function quoted(cell: Cell): string {
  const letters = Array.from(
    String(cell)
      .slice(0, 100)
      .replace(/\p{Cc}+/gu, ' '),
  )
  return `“${letters.slice(0, 40).join('')}${letters.length > 40 ? '…' : ''}”`
}

export function emailAddressIn(cell: Cell): string | undefined {
  if (typeof cell === 'number' || !cell.includes('@')) return undefined
  return EMAIL_ADDRESS.exec(cell)?.[0]
}

export function trimmed(text: string): string {
  let [start, end] = [0, text.length]
  while (start < end && UNSEEN.test(text.charAt(start))) start++
  while (end > start && UNSEEN.test(text.charAt(end - 1))) end--
  return text.slice(start, end)
}

/** How many different things the rows say in these columns. */
export function varietyOf(rows: readonly Row[], columns: number[]): number {
  return new Set(rows.map((row) => columns.map((column) => textAt(row, column)).join('\n'))).size
}
