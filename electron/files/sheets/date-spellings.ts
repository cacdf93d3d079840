import { plainWords } from '@shared/base/text'
import { isDay, type Day } from '@shared/base/calendar'
import type { DateOrder } from '@shared/league/readings'
import type { Cell } from './grid'
import { remembered } from './remembered'

/** The day that a cell names in each order, or null if there is none. `time` is in seconds. */
export type SpeltDate = Record<DateOrder, Day | null> & { time: number | null }

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt']
const FILLER = /^(?:st|nd|rd|th|er|of|the|at|on|de|um|a|uhr|年|月|日)$/
const ZONE = /^ ?(?:z\b|utc|[a-z]{1,4}t\b)? ?(?:[+-]\d\d?(?::?\d\d)?)?(?: ?[([].*[)\]])?/
const CLOCK =
  /(?<![\d:])(\d\d?)(?:[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?:\.(\d\d))?(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b\.?)?/
const DAY_SECONDS = 86_400
/** A spreadsheet's number for 1 January 1970. */
const SERIAL_OF_1970 = 25_569

const namesOf = remembered((part: 'month' | 'weekday'): string[][] => {
  const formats = LANGUAGES.map(
    (language) => new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' }),
  )
  return Array.from({ length: part === 'month' ? 12 : 7 }, (_, index) => {
    const date = part === 'month' ? Date.UTC(2001, index) : Date.UTC(2001, 0, index + 1)
    return formats.map((format) => plainWords(format.format(date)))
  })
})
const isRealDay = remembered(isDay)

/** Null if the cell is not shaped like a date. A zone is passed over: the date is as written. */
export function speltDate(cell: Cell): SpeltDate | null {
  const text = tidied(cell)
  if (text.length > 80) return null
  if (/^\d{5}(?:[.,]\d+)?$/.test(text)) return serialDate(Number(text.replace(',', '.')))

  const { time, rest } = withoutTime(text.replace(/^(\d{4})(\d\d)(\d\d)(?!\d)/, '$1-$2-$3'))
  const parts = plainWords(rest.replace(/(?<=\d)t(?= |$)/, '')).match(/\d+|[^\d ]+/g) ?? []
  const numbers = parts.filter((part) => /\d/.test(part))
  const words = parts.filter((part) => !/\d/.test(part) && !FILLER.test(part))
  if (words.some((word) => monthOf(word) === null && !isWeekday(word))) return null
  const month = words.map(monthOf).findLast((number) => number !== null)

  const [first = '', second = '', third = ''] = numbers
  const either = (day: Day | null): SpeltDate => ({ dmy: day, mdy: day, ymd: day, time })
  if (month && numbers.length === 2) {
    if (first.length === 4) return either(dayOf(first, month, second))
    const found = either(dayOf(second, month, first))
    return second.length === 4 ? found : { ...found, ymd: dayOf(first, month, second) }
  }
  if (numbers.length !== 3) return null
  if (first.length === 4) return either(dayOf(first, second, third))
  const ymd = dayOf(first, second, third)
  return { dmy: dayOf(third, second, first), mdy: dayOf(third, first, second), ymd, time }
}

/** Seconds since midnight, from "19:30", "7.30 pm" or a spreadsheet's fraction of a day. */
export function speltTime(cell: Cell): number | null {
  const text = tidied(cell)
  if (/^0[.,]\d+$/.test(text)) return Math.round(Number(text.replace(',', '.')) * DAY_SECONDS)
  return withoutTime(text.replace(/^(\d\d?)\.(\d\d)$/, '$1:$2')).time
}

function tidied(cell: Cell): string {
  return String(cell).normalize('NFKC').toLowerCase().replace(/\s+/g, ' ')
}

function withoutTime(text: string): { time: number | null; rest: string } {
  const found = CLOCK.exec(text)
  if (!found) return { time: null, rest: text }
  const [clock, hours, minutes, seconds = '0', dottedMinutes = '0', half] = found
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours)
  const after = text.slice(found.index + clock.length).replace(ZONE, '')
  return {
    time: hour * 3600 + Number(minutes ?? dottedMinutes) * 60 + Number(seconds),
    rest: `${text.slice(0, found.index)} ${after}`,
  }
}

/** Only from 1970 to 2099, since any other number is more likely a slip than a date. */
function serialDate(serial: number): SpeltDate | null {
  const seconds = Math.round((serial - SERIAL_OF_1970) * DAY_SECONDS)
  const day = new Date(seconds * 1000).toISOString().slice(0, 10)
  if (day < '1970' || day >= '2100') return null
  return { dmy: day, mdy: day, ymd: day, time: seconds % DAY_SECONDS || null }
}

function monthOf(word: string): string | null {
  const starts = (names: string[]): boolean => names.some((name) => name.startsWith(word))
  const months = namesOf('month').flatMap((names, index) => (starts(names) ? [index + 1] : []))
  return word.length >= 3 && months.length === 1 ? String(months[0]) : null
}

function isWeekday(word: string): boolean {
  const names = namesOf('weekday').flat()
  return word.length >= 2 && (word === 'weds' || names.some((name) => name.startsWith(word)))
}

function dayOf(year: string, month: string, date: string): Day | null {
  const century = year.length === 2 ? (year < '70' ? '20' : '19') : ''
  const day = `${century}${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`
  return isRealDay(day) ? day : null
}
