import Papa from 'papaparse'
import { addRow, type Grid, type Row } from './grid'
import { checkColumns, checkRows, EXCEL, refuseFile, rowChecker } from './limits'

/** In order of preference, where two fit as well. */
const SEPARATORS = ['\t', ';', ',', '|']
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*(?=\n|$)/i
const MARKDOWN_RULE = /^\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:?)? *$/gm

/** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_GUARD = /^'(?='*[=+\-@])/

/** Reads CSV and its kin, whatever the separator and the line ends. May `refuse`. */
export function textGrid(name: string, saved: string): Grid {
  checkRows(name, countRows(saved) - 1)
  const whole = saved.replace(/\r\n?/g, '\n')
  const unmarked = whole.replace(SEPARATOR_LINE, '')
  const separator = SEPARATOR_LINE.exec(whole)?.[1] ?? separatorOf(unmarked)
  const text = separator === '|' ? unmarked.replace(MARKDOWN_RULE, '') : unmarked
  checkLines(name, text, separator)

  const rows: Row[] = []
  const check = rowChecker(name)
  let line = 1
  Papa.parse<string[]>(mendQuotes(text, separator), {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      if (errors.length > 0) {
        refuseFile(name, `a quotation mark on line ${line} is never closed. Close or remove it.`)
      }
      const breaks = data.reduce((count, cell) => count + breaksIn(cell), 0)
      const row = data.some(Boolean) ? addRow(rows, line, data.map(unguarded)) : undefined
      if (row && breaks > 0) row.breaks = breaks
      check(row)
      checkRows(name, rows.length - 1)
      line += breaks + 1
    },
  })
  return { name: null, separator, keyed: false, rows }
}

/** Far quicker than parsing, so that a file that is too long is refused at once. */
function countRows(text: string): number {
  let [rows, filled, inQuotes] = [0, false, false]
  for (let index = 0; index < text.length; index++) {
    const letter = text[index]
    if (letter === '"') inQuotes = !inQuotes
    else if (letter === '\n' || letter === '\r') filled &&= inQuotes
    else if (!filled && letter !== ',' && letter !== ';' && letter !== '\t' && letter !== ' ') {
      filled = true
      rows++
    }
  }
  return rows
}

/**
 * The parser builds every cell and line, blank ones too. A spreadsheet may save blanks as far as its
 * last row and column, and some programs double each line's end.
 */
function checkLines(name: string, text: string, separator: string): void {
  let [lines, cells] = [0, 1]
  for (let index = 0; index < text.length; index++) {
    if (text[index] === separator && ++cells > EXCEL.columns) checkColumns(name, cells)
    if (text[index] !== '\n') continue
    if (++lines > 2 * EXCEL.rows) checkRows(name, lines)
    cells = 1
  }
}

/** The one that cuts most of the first lines into the same number of cells. */
function separatorOf(text: string): string {
  const start = text.trimStart().slice(0, 200_000)
  const fits = SEPARATORS.map((delimiter) => {
    const options = { delimiter, newline: '\n', preview: 200 } as const
    const { data } = Papa.parse<string[]>(mendQuotes(start, delimiter), options)
    const fitByWidth = new Map<number, number>()
    for (const { length } of data) {
      fitByWidth.set(length, (fitByWidth.get(length) ?? 0) + Math.min(length - 1, 4))
    }
    // A rare tab or bar in a list of names is part of a name.
    const cut = data.filter(({ length }) => length > 1).length
    const uncut = data.filter(([first, second]) => first && second === undefined).length
    return cut * 3 < uncut ? 0 : Math.max(0, ...fitByWidth.values())
  })
  const best = Math.max(...fits)
  return best === 0 ? ',' : (SEPARATORS[fits.indexOf(best)] ?? ',')
}

/** People type a space before an opening quote, and names such as "Big" Dave. CSV allows neither. */
function mendQuotes(text: string, separator: string): string {
  if (!text.includes('"')) return text
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`
  const cell = new RegExp(`(?<=^|${mark}) *("[^"]*(?:""[^"]*){0,5000}")(?!")([^${mark}\\n]*)`, 'gm')
  return text.replace(cell, (whole, inQuotes: string, after: string) => {
    if (after.trim() === '') return inQuotes
    const leftOpen = inQuotes.includes(separator) || inQuotes.includes('\n')
    return leftOpen ? whole : `"${(inQuotes + after).replaceAll('"', '""')}"`
  })
}

function unguarded(cell: string): string {
  return cell.startsWith("'") ? cell.replace(FORMULA_GUARD, '') : cell
}

function breaksIn(cell: string): number {
  return cell.includes('\n') ? cell.split('\n').length - 1 : 0
}
