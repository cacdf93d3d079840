import { refuse } from '../base/refusal'
import { LARGEST_SCORE, LAST_PLACE } from './score-sheet'

/** Null for a blank. Takes a decimal comma and any dash for a minus. May `refuse`. */
export function readScore(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/^[−–—]/, '-')
  if (text === '') return null
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text)) {
    refuse('score', `“${typed}” is not a number. Write it like 12, -3 or 7.5.`)
  }
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [whole, decimal] = [text.replace(',', ''), text.replace(',', '.')]
    refuse('score', `“${typed}” reads two ways. Write ${whole} or ${decimal}.`)
  }
  const score = Number(text.replace(',', '.')) || 0
  if (Math.abs(score) > LARGEST_SCORE) refuse('score', `${typed} is too large for a score.`)
  return score
}

/** Null for a blank. May `refuse`. */
export function readPlace(typed: string): number | null {
  const text = typed.normalize('NFKC').trim()
  if (text === '') return null
  const place = Number(/^=?(\d+)(st|nd|rd|th|=|\.)?$/i.exec(text)?.[1])
  if (place >= 1 && place <= LAST_PLACE) return place
  refuse('place', `“${typed}” is not a place. Write 1 for the winner, then 2, and so on.`)
}

/** As it would be typed: never with an exponent. */
export function written(number: number | null = null): string {
  return number?.toLocaleString('en-GB', { useGrouping: false, maximumFractionDigits: 20 }) ?? ''
}
