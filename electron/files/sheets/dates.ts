import { refuse } from '@shared/base/refusal'
import type { Day } from '@shared/base/calendar'
import type { DateOrder, Layout } from '@shared/league/readings'
import { speltDate, type SpeltDate } from './date-spellings'
import { cellAt, quoted, textAt, type Cell, type Row } from './grid'
import { remembered } from './remembered'

/** `time` is in seconds since midnight. */
interface Moment {
  date: Day
  time: number | null
}

export interface DateReader {
  /** The first date that reads several ways, if nothing says which is meant. */
  unclear: Layout['unclearDate']
  /** May `refuse`. */
  read(cell: Cell): Moment
}

const COMES_FIRST: Record<DateOrder, string> = { dmy: 'day', mdy: 'month', ymd: 'year' }
export const DAY_MS = 86_400_000

/** Settles from a whole column which part of a date comes first. `chosen` is for when it cannot. */
export function dateReader(
  rows: readonly Row[],
  column: number,
  chosen?: DateOrder,
  spelt: (cell: Cell) => SpeltDate | null = remembered(speltDate),
): DateReader {
  const proofs: Record<'dmy' | 'mdy', Row[]> = { dmy: [], mdy: [] }
  const firstRows = new Map<SpeltDate, Row>()
  for (const row of rows) {
    const found = spelt(cellAt(row, column))
    if (!found || (found.dmy === found.mdy && found.dmy === found.ymd)) continue
    if (!firstRows.has(found)) firstRows.set(found, row)
    if (!found.dmy !== !found.mdy) proofs[found.dmy ? 'dmy' : 'mdy'].push(row)
  }
  const dates = [...firstRows.keys()]
  const likelier = proofs.mdy.length > proofs.dmy.length ? 'mdy' : 'dmy'
  const [proof] = chosen === 'ymd' ? [] : proofs[likelier]
  const order = proof ? likelier : (chosen ?? likelier)

  function question(): DateReader['unclear'] {
    const orders: DateOrder[] = [likelier]
    if (!proof && dates.some(({ dmy, mdy }) => dmy !== mdy)) orders.push('mdy')
    if (mayBeYearFirst(dates, likelier)) orders.push('ymd')
    if (chosen && (chosen === 'ymd' || orders.includes(chosen))) return null
    const waysOf = (date: SpeltDate): number => new Set(orders.flatMap((at) => date[at] ?? [])).size
    const most = dates.reduce((ways, date) => Math.max(ways, waysOf(date)), 2)
    const [date, row] = [...firstRows].find(([each]) => waysOf(each) === most) ?? []
    if (!date || !row) return null
    const days = Object.fromEntries(orders.flatMap((at) => (date[at] ? [[at, date[at]]] : [])))
    return { line: row.line, text: textAt(row, column), ...days }
  }

  function read(cell: Cell): Moment {
    const found = spelt(cell)
    const date = found?.[order]
    if (date) return { date, time: found.time }
    if (found?.dmy ?? found?.mdy) {
      const other = proof && `, but ${quoted(cellAt(proof, column))} on line ${proof.line} does`
      const clash = `does not have the ${COMES_FIRST[order]} first${other ?? ''}`
      refuse('date', `${quoted(cell)} ${clash}. Write all the dates the same way.`)
    }
    const fault = found ? 'is not a day in the calendar' : 'is not a date'
    refuse('date', `${quoted(cell)} ${fault}. Write it like 2026-03-06 or 6 March 2026.`)
  }
  return { unclear: question(), read }
}

/**
 * Nearly any 13/03/26 could be in 2013, so the year is suspected of coming first only if that makes
 * a likelier league: one that has been played, in fewer years or else more lately.
 */
function mayBeYearFirst(dates: SpeltDate[], usual: DateOrder): boolean {
  const daysIn = (order: DateOrder): Day[] => dates.flatMap((date) => date[order] ?? []).sort()
  const yearsOf = (days: Day[]): number => new Set(days.map((day) => day.slice(0, 4))).size
  const [yearFirst, yearLast] = [daysIn('ymd'), daysIn(usual)]
  const [latest = '', usualLatest = ''] = [yearFirst.at(-1), yearLast.at(-1)]
  // Tomorrow in UTC is today in some places.
  const tomorrow = new Date(Date.now() + DAY_MS).toISOString().slice(0, 10)
  if (yearFirst.length < yearLast.length || latest > tomorrow) return false
  const yearsSaved = yearsOf(yearLast) - yearsOf(yearFirst)
  return yearsSaved > 0 || (yearsSaved === 0 && (latest > usualLatest || usualLatest > tomorrow))
}
