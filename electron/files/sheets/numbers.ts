import { refuse } from '@shared/base/refusal'
import { quoted, type Cell } from './grid'
import { remembered } from './remembered'

export type DecimalMark = '.' | ','

/** What a cell says under each decimal mark: null under one that it cannot be using. */
type Readings = Record<DecimalMark, number | null>

const NOTHING = /^(?:|[-–—−]+|n\/a|absent|dnp|dns|null)$/i
const UNIT = / ?(?:pts?|points?|vps?)\.?$/i
const SHAPES: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.\d*)?(?:e[+-]?\d+)?$/i,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d*)?(?:e[+-]?\d+)?$/i,
}
const PLACE =
  /^(?:=|t-?|#|joint |tied )? ?(\d+)(?:[.,]0+|\.|st|nd|rd|th|er|ère|ere|ème|eme|e|o)?(?: place)? ?=?$/i
const PLACE_WORDS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')

/** Blank, or a dash or "n/a" that stands for a blank. */
export function holdsNothing(cell: Cell): boolean {
  return typeof cell === 'string' && NOTHING.test(cell)
}

export function isNumber(cell: Cell): boolean {
  const readings = readingsOf(cell)
  return (readings['.'] ?? readings[',']) !== null
}

/** From "2", "2nd", "2.", "=2", "T2" or "second". Null for anything else. */
export function placeIn(cell: Cell): number | null {
  const text = String(cell).normalize('NFKC').toLowerCase()
  const place = Number(PLACE.exec(text)?.[1] ?? PLACE_WORDS.indexOf(text) + 1)
  return place >= 1 ? place : null
}

/**
 * Reads the numbers of one file, with null for a blank. 1.234 may be a thousand or one and a bit:
 * the file's other `cells` settle it, or else its separator, or else `assumed`. May `refuse`.
 */
export function numberReader(
  cells: Iterable<Cell>,
  separator: string | null,
  assumed: DecimalMark | null = null,
): (cell: Cell) => number | null {
  const readingsFor = remembered(readingsOf)
  const all = [...new Set(cells)].map(readingsFor)
  const marks = (['.', ','] as const).filter((mark) =>
    all.some((readings) => readings[mark] !== null && readings[otherThan(mark)] === null),
  )
  const hasHundreds = all.some((each) => each['.'] === each[','] && Math.abs(each['.'] ?? 0) >= 100)

  function settle(text: string): DecimalMark | null {
    if (marks.length > 0) return marks.length === 1 ? (marks[0] ?? null) : null
    if (separator === ',' && text.includes(',')) return '.'
    const usual = separator === ',' ? '.' : separator === ';' ? ',' : null
    // Beside scores in the hundreds, a fraction with three decimals is the less likely reading.
    const isUsual = usual !== null && text.includes(usual) && (!hasHundreds || assumed !== null)
    return isUsual ? usual : assumed
  }

  return (cell) => {
    if (holdsNothing(cell)) return null
    const readings = readingsFor(cell)
    const { '.': point, ',': comma } = readings
    if (point === null || comma === null || point === comma) {
      return point ?? comma ?? refuse('number', `${quoted(cell)} is not a number.`)
    }
    const mark = settle(String(cell))
    if (mark !== null) return readings[mark]
    const [small, large] = [point, comma].sort((a, b) => Math.abs(a) - Math.abs(b))
    const fix = 'Write it without a thousands separator, or with four decimals.'
    refuse('number', `${quoted(cell)} could be ${large} or ${small}. ${fix}`)
  }
}

function otherThan(mark: DecimalMark): DecimalMark {
  return mark === '.' ? ',' : '.'
}

function readingsOf(cell: Cell): Readings {
  if (typeof cell === 'number') return { '.': cell, ',': cell }
  const text = cell
    .normalize('NFKC')
    .replace(/[−–—‐]/g, '-')
    .replace(/’/g, "'")
    .replace(UNIT, '')
    .replace(/^\((.+)\)$|^([^-]+)-$/, '-$1$2')
  const digits = text.replace(/^[+-] ?/, '')
  const under = (mark: DecimalMark): number | null => {
    if (digits.length > 40 || !/^[.,]?\d/.test(digits) || !SHAPES[mark].test(digits)) return null
    const size = Number(
      digits.replaceAll(otherThan(mark), '').replace(/[ ']/g, '').replace(',', '.'),
    )
    return text.startsWith('-') ? 0 - size : size
  }
  return { '.': under('.'), ',': under(',') }
}
