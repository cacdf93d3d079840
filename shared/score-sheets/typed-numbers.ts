import { valueOfSum, withPlainSigns } from '../base/arithmetic'
import { refuse } from '../base/refusal'
import { LARGEST_SCORE, LAST_PLACE } from './limits'

const NUMBER = /[\d.,]+(?: [\d.,]+)*/g
/** A space may set thousands apart. Anywhere else it could be a forgotten plus. */
const SOUND_NUMBER = /^((\d+|\d{1,3}( \d{3})+)([.,]\d*)?|[.,]\d+)$/

/** A number, or a sum such as 34+7+12 or 3x5. Null for a blank. Takes a decimal comma. May `refuse`. */
export function readScore(typed: string): number | null {
  const text = withPlainSigns(typed.normalize('NFKC')).replace(/\s+/g, ' ').trim()
  if (text === '') return null
  const plain = text.replace(NUMBER, plainNumber).replaceAll(' ', '')
  const alone = Number(/^[+-]?[\d.]+$/.test(plain) ? plain : NaN)
  const score = Number.isNaN(alone) ? valueOfSum(plain) : alone || 0
  if (Number.isNaN(score) || (!Number.isFinite(score) && plain.includes('/'))) {
    refuse('score', `“${typed}” is not a number. Write it like 12, -3, 7.5 or 34+7+12.`)
  }
  if (Math.abs(score) > LARGEST_SCORE) refuse('score', `${typed} is too large for a score.`)
  return score
}

function plainNumber(text: string): string {
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [whole, decimal] = [text.replace(',', ''), text.replace(',', '.')]
    refuse('score', `“${text}” reads two ways. Write ${whole} or ${decimal}.`)
  }
  if (!SOUND_NUMBER.test(text)) return '?'
  return text.replace(',', '.').replace(/^\./, '0.').replace(/\.$/, '')
}

/** Without the sign that a sum ends in while it is being typed. */
export function typedSoFar(typed: string): string {
  return withPlainSigns(typed).replace(/[\s+*/(-]+$/, '')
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
