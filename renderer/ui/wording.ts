import type { Seat } from '@shared/base/seats'

export type NameOf = (seat: Seat) => string

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/

/** Keeps right-to-left text from turning the English sentence around it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text
}

/** Quotation marks within it become single ones. */
export function quoted(text: string): string {
  return `“${isolated(text.replace(/“(.*?)”/g, '‘$1’'))}”`
}

export function namer(names: readonly string[]): NameOf {
  return (seat) => isolated(names[seat] ?? `Seat ${seat + 1}`)
}

/** With a real minus sign, which is easier to see than a hyphen. */
export function figure(number: number): string {
  return number < 0 ? `−${-number}` : String(number)
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : figure(number)
}

/** A session's YYYY-MM-DD, as "Friday 25 December 2026". */
export function longDate(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' })
}

export function clockTime(ms: number): string {
  return new Date(ms).toLocaleTimeString('en-GB', { timeStyle: 'short' })
}

/** "25 Dec 2026". */
export function shortDate(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'medium' })
}

/** League points, to two decimals at most. */
export function pointsText(points: number): string {
  return figure(Number(points.toFixed(2)))
}

const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' })
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }

export function ordinal(place: number): string {
  return `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`
}

export function dateAndTime(ms: number): string {
  return new Date(ms).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}
