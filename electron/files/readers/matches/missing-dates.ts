import { isDay, type Day } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { DATE_ORDERS, type Choices } from '@shared/league/readings'
import { speltDate } from '../../sheets/date-spellings'
import { dateReader, DAY_MS, type DateReader } from '../../sheets/dates'
import { cellAt, quoted, textAt, type Cell, type Row } from '../../sheets/grid'
import { isDate, weekIn, yearlessDate } from '../../sheets/partial-dates'
import { remembered } from '../../sheets/remembered'
import type { Columns } from '../columns'
import type { Draft } from '../draft'

export interface SheetDates extends DateReader {
  /** The date of every row, in a sheet that has none. */
  only?: Day
  /** As against a note among the dates. */
  isDate(cell: Cell): boolean
}

const HALF_A_YEAR = 6

/** Reads a sheet's dates with what the host has said of those it lacks. Null until they have said. */
export function sheetDates(
  columns: Columns,
  rows: Row[],
  choices: Choices,
  draft: Draft,
): SheetDates | null {
  const { layout } = draft.reading
  const column = columns.of('date')
  const heading = columns.table.headers[column]
  const firstRows = new Map<Cell, Row>()
  for (const row of rows) {
    if (!firstRows.has(cellAt(row, column))) firstRows.set(cellAt(row, column), row)
  }
  firstRows.delete('')
  const cells = [...firstRows.keys()]
  const lineOf = (cell: Cell): number => firstRows.get(cell)?.line ?? columns.table.line
  const weeks = cells.some(isDate) ? [] : cells.filter((cell) => weekIn(cell, heading) !== null)
  const yearless = cells.filter(yearlessDate)
  const spell = remembered((cell: Cell) => speltDate(cell) ?? yearlessDate(cell))
  const plain = { ...dateReader(rows, column, choices.dates, spell), isDate }

  if (weeks.length > 0 || (cells.length === 0 && rows.length > 0)) {
    const weekOf = (cell: Cell): number | null => weekIn(cell, heading)
    const [first] = weeks.sort((a, b) => (weekOf(a) ?? 0) - (weekOf(b) ?? 0))
    const { date } = choices
    if (!date) {
      const week = first === undefined ? null : String(first).replace(/^\d+$/, 'Week $&')
      layout.questions.push({ about: 'date', line: lineOf(first ?? ''), week })
      return null
    }
    if (first === undefined) return { ...plain, only: date }
    return draft.at(lineOf(first), () => weekly(plain, weeks, weekOf, date)) ?? null
  }

  const [first] = yearless
  const { year } = choices
  if (first !== undefined && !year) {
    const text = textAt(firstRows.get(first) ?? at(rows, 0), column)
    layout.questions.push({ about: 'year', line: lineOf(first), text })
    return null
  }
  if (plain.unclear) {
    layout.unclearDate = plain.unclear
    for (const order of year && yearlessDate(plain.unclear.text) ? DATE_ORDERS : []) {
      plain.unclear[order] &&= `${year}${plain.unclear[order].slice(4)}`
    }
    return null
  }
  if (first === undefined || !year) return plain
  const known = yearless.flatMap((cell) => {
    const moment = draft.at(lineOf(cell), () => plain.read(cell))
    return moment ? { cell, day: moment.date.slice(5) } : []
  })
  if (known.length < yearless.length) return null
  return draft.at(lineOf(first), () => fromYear(plain, known, year)) ?? null
}

/** `weeks` are in order, and the first of them is on `start`. */
function weekly(
  dates: SheetDates,
  weeks: Cell[],
  weekOf: (cell: Cell) => number | null,
  start: Day,
): SheetDates {
  const numbers = weeks.flatMap((cell) => weekOf(cell) ?? [])
  if (numbers.some((week, index) => week - (numbers[index - 1] ?? week) > 26)) {
    refuse('date', 'The weeks may start again at New Year. Number them on, or write their dates.')
  }
  return {
    ...dates,
    isDate: (cell) => weekOf(cell) !== null,
    read(cell) {
      const week = weekOf(cell)
      if (week === null) return dates.read(cell)
      const moment = Date.parse(start) + (week - at(numbers, 0)) * 7 * DAY_MS
      return { date: checkedDay(cell, new Date(moment).toISOString().slice(0, 10)), time: null }
    },
  }
}

/**
 * Gives the earliest of the days, which are MM-DD in the file's order, the `year`. Unless they run
 * straight through one year, each is taken to be within six months of the one before it.
 */
function fromYear(
  dates: SheetDates,
  days: { cell: Cell; day: string }[],
  year: number,
): SheetDates {
  const isOneYear = days.every(({ day }, index) => day >= (days[index - 1]?.day ?? ''))
  let turns = 0
  const placed = days.map(({ cell, day }, index) => {
    const months = parseInt(day) - parseInt(days[index - 1]?.day ?? day)
    if (!isOneYear && Math.abs(months) > HALF_A_YEAR) turns -= Math.sign(months)
    return { cell, day, turns }
  })
  const inOrder = placed.toSorted((a, b) => a.turns - b.turns || a.day.localeCompare(b.day))
  const [earliest, latest] = [at(inOrder, 0), at(inOrder, -1)]
  if (latest.turns - earliest.turns > Number(latest.day < earliest.day)) {
    refuse(
      'date',
      'The dates are out of order, or run for over a year. Write them with their years.',
    )
  }
  const years = new Map(placed.map(({ cell, turns }) => [cell, year + turns - earliest.turns]))
  return {
    ...dates,
    read(cell) {
      const { date, time } = dates.read(cell)
      const inYear = years.get(cell)
      return { date: inYear ? checkedDay(cell, `${inYear}${date.slice(4)}`) : date, time }
    },
  }
}

function checkedDay(cell: Cell, day: string): Day {
  return isDay(day) ? day : refuse('date', `${quoted(cell)} would be ${day}, which is no date.`)
}
