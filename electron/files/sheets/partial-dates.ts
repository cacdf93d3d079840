import { plainWords } from '@shared/base/text'
import { speltDate, type SpeltDate } from './date-spellings'
import type { Cell } from './grid'

/** Stands in for a year that is not given, since it has every day that any year has. */
const LEAP_YEAR = 2024
const WEEK =
  '(?:game ?|match ?|league )?(?:week|wk|w|night|evening|session|day)|woche|spieltag|abend|semaine|semana|settimana'
const WEEK_LABEL = new RegExp(`^(?:${WEEK}) ?(?:no |nr )?(\\d{1,3})$`)
const WEEK_HEADING = new RegExp(`^(?:${WEEK})(?: no| nr| number)?$`)

/** "8 Jan" or "8/1", as a day of a leap year. */
export function yearlessDate(cell: Cell): SpeltDate | null {
  if (typeof cell === 'number' || speltDate(cell)) return null
  const date = speltDate(`${cell} ${LEAP_YEAR}`)
  const isDay = (date?.dmy ?? date?.mdy)?.startsWith(`${LEAP_YEAR}-`)
  return date && isDay ? { ...date, ymd: null } : null
}

/** From "Week 3" or "W3", or from a bare 3 under a `heading` such as "Week". */
export function weekIn(cell: Cell, heading = ''): number | null {
  const isBare = /^\d{1,3}$/.test(String(cell)) && WEEK_HEADING.test(plainWords(heading))
  const number = isBare ? cell : WEEK_LABEL.exec(plainWords(cell))?.[1]
  return number === undefined ? null : Number(number)
}

/** "March", or "March 2026". */
export function isMonth(cell: Cell): boolean {
  return /^\p{L}{3,}\.?(?: \d{4})?$/u.test(String(cell)) && isDate(`1 ${cell}`)
}

/** With its year or without. */
export function isDate(cell: Cell): boolean {
  return (speltDate(cell) ?? yearlessDate(cell)) !== null
}
