import { attempt, Refusal } from '../base/refusal'
import { tableSizes } from '../seating/table-sizes'
import type { Range } from './setup'

export interface Split {
  /** Largest first, and within one of each other. */
  sizes: number[]
  byes: number
}

/** Tables within the game's range, with as few byes as that allows. Pairs are always pairs. */
export function splitField(entrants: number, tableSize: number, range: Range): Split {
  const limits = { size: tableSize, min: range.min, max: tableSize === 2 ? 2 : range.max }
  for (let byes = 0; byes < entrants; byes += 1) {
    const sizes = attempt(() => tableSizes(entrants - byes, limits))
    if (!(sizes instanceof Refusal)) return { sizes, byes }
  }
  return { sizes: [], byes: entrants }
}
