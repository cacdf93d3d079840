import { valueOfSum, withPlainSigns } from '@shared/base/arithmetic'
import { refuse } from '@shared/base/refusal'
import { LONGEST_CELL } from '@shared/score-sheets/limits'
import { quoted, type Cell } from './grid'
import { holdsNothing, isNumber, numberReader, type DecimalMark } from './numbers'

const HALF = /^(\d*) ?½$|^1\/2$/
const DATE = /^\d{4}-\d\d?-\d\d?$|^\d\d?-\d\d?-(?:\d\d){1,2}$/
const DIFFERENCE = /^(\d[\d.,]*)-(\d[\d.,]*)$/

/** A number, a half, or a sum that could not be a date or a result such as 3-2. */
export function isScore(cell: Cell): boolean {
  return isNumber(cell) || HALF.test(String(cell)) || (isSum(cell) && !isDifference(cell))
}

/**
 * A `numberReader` that also works out sums. 40-3 may be a match's result, so it is a sum only
 * where it is the exception, and nobody has 3-40.
 */
export function scoreReader(
  cells: readonly Cell[],
  separator: string | null,
  assumed: DecimalMark | null = null,
): (cell: Cell) => number | null {
  const readNumber = numberReader(cells, separator, assumed)
  const distinct = [...new Set(cells)].filter((cell) => !holdsNothing(cell))
  const differences = new Set(distinct.filter(isDifference).map(tidied))

  return (cell) => {
    const half = HALF.exec(String(cell))
    if (half) return Number(half[1] ?? 0) + 0.5
    if (!isSum(cell)) return readNumber(cell)
    const text = tidied(cell)
    const isMirrored = differences.has(text.replace(DIFFERENCE, '$2-$1'))
    if (differences.has(text) && (isMirrored || differences.size > distinct.length / 2)) {
      const fix = 'Give each player their own score, or write a sum with = before it.'
      refuse('number', `${quoted(cell)} could be a sum or a match’s result. ${fix}`)
    }
    const plain = text.replace(/^=/, '').replace(/[\d.,]+/g, (term) => String(readNumber(term)))
    const sum = valueOfSum(plain)
    return Number.isFinite(sum) ? sum : refuse('number', `${quoted(cell)} is not a number.`)
  }
}

function isSum(cell: Cell): boolean {
  if (typeof cell === 'number' || cell.length > LONGEST_CELL || !/[-−–—+*x×=]/i.test(cell))
    return false
  const text = tidied(cell)
  if (!/^=?[-+(]*\d[-+*/().,\d]*$/.test(text) || isNumber(cell)) return false
  return /^=|[\d)][+*]/.test(text) || !(text.includes('/') || DATE.test(text))
}

function isDifference(cell: Cell): boolean {
  return isSum(cell) && DIFFERENCE.test(tidied(cell))
}

function tidied(cell: Cell): string {
  return withPlainSigns(String(cell)).replace(/ *([-+*/()=]) */g, '$1')
}
