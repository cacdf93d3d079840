import { zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { Refusal } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { withoutBlanks } from './blank-cells'
import { addRow, type Cell, type Grid, type Row } from './grid'
import { checkColumns, checkRows, EXCEL, MAX_CELLS, refuseFile, rowChecker } from './limits'
import { unzip, zipEntries } from './zip'

const MAX_UNPACKED_BYTES = 400e6
/** Sheets pack to a tenth or a twentieth of their size. */
const MAX_PACKING = 200

const NEEDED = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/|chartsheets\/)?[^/]+\.xml)$/
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g
const ROW = /<(?:\w+:)?row\s[^<>]*?\br="(\d{7,})"/g
const ERROR_OR_DATE_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=")[ed]"/g

/** Every sheet of an xlsx file. May `refuse`. */
export async function workbookGrids(name: string, bytes: Buffer): Promise<Grid[]> {
  try {
    const sheets = await readWorkbook(new Blob([checkedWorkbook(name, bytes)]))
    const check = rowChecker(name)
    return sheets.map(({ sheet, data }) => {
      const rows: Row[] = []
      data.forEach((values, index) => {
        if (values.some((value) => value !== null))
          check(addRow(rows, index + 1, values.map(cellOf)))
      })
      return { name: sheet, separator: null, keyed: false, rows }
    })
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuseFile(name, 'the workbook is damaged. Open it in a spreadsheet, and save it again.')
  }
}

/** The library sets no limits, so it is given only what has been unpacked and measured here. */
function checkedWorkbook(name: string, bytes: Buffer): Uint8Array {
  const entries = zipEntries(bytes).filter(({ path }) => NEEDED.test(path))
  if (!entries.some(({ path }) => path === 'xl/workbook.xml')) {
    refuseFile(name, 'it is not an xlsx workbook. Save it as xlsx or CSV.')
  }
  const unpacked = entries.reduce((sum, { size }) => sum + size, 0)
  if (unpacked > Math.min(MAX_UNPACKED_BYTES, 10e6 + bytes.length * MAX_PACKING)) {
    refuseFile(name, 'it unpacks to too much data. Save the sheet that you need as CSV.')
  }
  let area = 0
  const files = unzip(bytes, entries).map((part, index) => {
    const xml = withoutBlanks(part)
    area += areaOf(name, xml)
    if (area > MAX_CELLS) {
      refuseFile(name, 'it has cells far outside its table. Copy the table to a new workbook.')
    }
    return [at(entries, index).path, Buffer.from(mended(xml), 'latin1')] as const
  })
  return zipSync(Object.fromEntries(files), { level: 0 })
}

/** The library fills in every blank cell above and to the left of the last filled one. */
function areaOf(name: string, xml: string): number {
  let [rows, lastRow, lastLetters] = [0, 0, '']
  for (const [, letters = '', digits] of xml.matchAll(FILLED_CELL)) {
    if (Number(digits) > lastRow) checkRows(name, rows++)
    lastRow = Math.max(lastRow, Number(digits))
    if (letters.padStart(9) > lastLetters.padStart(9)) lastLetters = letters
  }
  const columns = [...lastLetters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)
  checkColumns(name, columns)
  for (const [, digits] of xml.matchAll(ROW)) if (Number(digits) > EXCEL.rows) return Infinity
  return lastRow * columns
}

/**
 * The library reads #REF! as a blank, which would mean "absent", and a date stored as text in
 * this machine's time zone. It also misses LibreOffice's way of saying that days count from 1904.
 */
function mended(xml: string): string {
  return xml.replace(ERROR_OR_DATE_CELL, '$1str"').replace('date1904="true"', 'date1904="1"')
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return dateText(value)
  // As Excel shows it, so that 0.1 + 0.2 ties with 0.3.
  if (typeof value === 'number') return Number(value.toPrecision(15))
  if (typeof value === 'boolean') return String(value)
  return typeof value === 'string' ? value : ''
}

/** The library gives what the cell shows as if it were UTC, and a time alone as a day in 1899. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000)
  if (Number.isNaN(rounded.getTime())) return '#####'
  const [day = '', time = ''] = rounded.toISOString().split(/[T.]/)
  if (day < '1900' || day === '1904-01-01') return time
  return time === '00:00:00' ? day : `${day} ${time}`
}
