import { attempt, Refusal } from '@shared/base/refusal'
import { byAlphabet } from '@shared/base/text'
import { sumOf } from '@shared/base/sums'
import { speltDate } from '../../sheets/date-spellings'
import { dateReader } from '../../sheets/dates'
import { cellAt, filledIn, quoted, textAt, type Row } from '../../sheets/grid'
import { headingWords, type Table } from '../../sheets/header'
import { isTotalLabel, isTotalWord } from '../../sheets/words'
import type { Columns } from '../columns'
import { skip, type Draft } from '../draft'
import { columnsFor } from '../headings'
import { idReader } from '../identities'
import type { SignUp } from './people'
import { absenceIn, bareName, headsTheAbsent, isHeading, listedUnder } from './sign-ups'

const ORDER = /^order(?: id| no| number)?$/

/** What each row of a sign-up sheet says. Those with no name are noted in `draft`. */
export function signUpsIn(columns: Columns, draft: Draft): SignUp[] {
  const { table } = columns
  const statuses = columns.all('status')
  const idsOn = idReader(table, columns.all('identity'))
  const momentOn = momentReader(table, columns.of('date'))
  const orders = table.headers.findIndex((header) => ORDER.test(headingWords(header)))
  const hasParts = !isOwnExport(table)
  let heading = ''

  function signUpOn(row: Row): SignUp {
    const [first = '', ...others] = filledIn(row).map(String)
    if (hasParts && others.length === 0 && isHeading(first)) {
      heading = first
      skip(`${quoted(first)} is not a name.`)
    }
    const name = bareName(columns.name(row))
    const answers = statuses
      .filter((column) => cellAt(row, column) !== '')
      .map((column) => absenceIn(name, cellAt(row, column), table.headers[column]))
    if (headsTheAbsent(heading)) answers.push(listedUnder(name, heading))
    // Leaving the question out the second time takes nothing back.
    const isSilent = answers.length === 0 && statuses.length > 0
    return {
      line: row.line,
      name,
      ids: idsOn(row, columns.name(row)),
      absence: isSilent ? undefined : (answers.find(Boolean) ?? null),
      moment: momentOn(row),
      order: textAt(row, orders),
    }
  }

  return table.rows
    .filter((row) => !isTotalRow(columns, row))
    .flatMap((row) => draft.at(row.line, () => signUpOn(row)) ?? [])
}

function momentReader({ rows }: Table, column: number): (row: Row) => number | undefined {
  const dates = dateReader(rows, column)
  // Within one month, answers are in the same order whether the day or the month comes first.
  const spelt = dates.unclear ? rows.flatMap((row) => speltDate(cellAt(row, column)) ?? []) : []
  const isOneMonth = (order: 'dmy' | 'mdy'): boolean =>
    new Set(spelt.map((date) => date[order]?.slice(0, 7))).size <= 1
  if (column < 0 || !(isOneMonth('dmy') || isOneMonth('mdy'))) return () => undefined
  return (row) => {
    const moment = attempt(() => dates.read(cellAt(row, column)))
    return moment instanceof Refusal
      ? undefined
      : Date.parse(moment.date) + 1000 * (moment.time ?? 0)
  }
}

/** One column, headed and sorted as `export players` does it, in which every line is a name. */
export function isOwnExport({ headers, rows }: Table): boolean {
  if (headers.join() !== 'name') return false
  const names = rows.map((row) => textAt(row, 0))
  return names.every((name, at) => at === 0 || byAlphabet(names[at - 1] ?? '', name) <= 0)
}

/** Someone called Total has a row like everyone else's. */
function isTotalRow(columns: Columns, row: Row): boolean {
  const name = columns.name(row)
  if (!/\p{L}/u.test(name)) return filledIn(row).slice(0, 1).some(isTotalLabel)
  const { rows, headers } = columns.table
  if (row !== rows.at(-1) || rows.length === 1 || !isTotalWord(name)) return false
  return headers.some((_, column) => {
    const above = rows.slice(0, -1).map((other) => cellAt(other, column))
    const cell = cellAt(row, column)
    if (cell === '') return !above.includes('')
    const isRank = columnsFor('place', [headingWords(headers[column] ?? '')]).length > 0
    const isSum = above.length > 1 && Number(cell) > 0 && sumOf(above.map(Number)) === Number(cell)
    return isSum && !isRank && !headers.includes('rating')
  })
}
