import writeWorkbook from 'write-excel-file/node'
import { readFile } from '../../../../electron/files/readers/read-file'

export const HEADER = 'date,game,table,player,score,place'

/** `content` is text, bytes, or a value to save as JSON. */
export function read(what, content, choices = {}, name = 'league.csv', library = undefined) {
  const textOf = (value) => (typeof value === 'string' ? value : JSON.stringify(value))
  const bytes = content instanceof Uint8Array ? content : Buffer.from(textOf(content))
  return readFile(what, { name, bytes }, choices, library)
}

export const results = (...lines) => read('results', lines.join('\n'))
export const players = (...lines) => read('players', lines.join('\n'))

/** Each result on a line: "2026-03-06 Azul: Ada 1 (40), Ben+Cy 2". Throws if there is a problem. */
export function told(reading) {
  if (reading.problems.length > 0) throw new Error(remarks(reading.problems).join('\n'))
  return reading.results.map(({ date, game, sides }) => {
    const parts = sides.map(({ players, place, outcome, score }) => {
      const names = players.map(({ who }) => who).join('+')
      return `${names} ${place ?? outcome}${score === null ? '' : ` (${score})`}`
    })
    return `${date} ${game}: ${parts.join(', ')}`
  })
}

/** One evening's rows, with the date left out of both the rows and what is told. */
export async function evening(header, rows, choices = {}) {
  const lines = rows.split(' / ').map((row) => (/^,*$/.test(row) ? row : `2026-03-06,${row}`))
  const reading = await read('results', [`date,${header}`, ...lines].join('\n'), choices)
  const said = reading.problems.length > 0 ? [] : told(reading).map((line) => line.slice(11))
  return { ...reading, said }
}

export function remarks(list) {
  return list.map(({ line, message }) => `${line}: ${message}`)
}

/** An xlsx file from rows of values, by the name of each sheet. */
export function workbook(sheets) {
  const cellOf = (value) =>
    value instanceof Date ? { value, type: Date, format: 'dd/mm/yyyy hh:mm' } : value
  const all = Object.entries(sheets).map(([sheet, rows]) => ({
    sheet,
    data: rows.map((row) => row.map(cellOf)),
  }))
  return writeWorkbook(all).toBuffer()
}
