import { at } from '../../base/seats'
import type { Split } from '../field'
import { swissPairs } from './swiss-pairs'
import { swissTables } from './swiss-tables'

/** Players are numbered from 0 in the order of the standings. */
export interface SwissRequest {
  split: Split
  points: number[]
  /** How often two have been at one table, and each has had a bye or a short table. */
  met: number[][]
  byes: number[]
  short: number[]
  seed: number
  /** How many rounds follow this one. Without it, as many as could. */
  roundsAfter?: number
}

/** Tables with the leaders' first. Each bye is a table of one, at the end. */
export function pairSwiss(request: SwissRequest): number[][] {
  const { sizes, byes } = request.split
  const inPairs = sizes.length > 0 && sizes.every((size) => size === 2) && byes <= 1
  return (inPairs ? swissPairs(request) : swissTables(request))
    .map((table) => table.toSorted((a, b) => a - b))
    .sort((a, b) => Number(a.length === 1) - Number(b.length === 1) || at(a, 0) - at(b, 0))
}
