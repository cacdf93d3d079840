import { at } from '../../base/seats'
import { swissPairs } from './swiss-pairs'
import type { SwissRequest } from './swiss-request'
import { swissTables } from './swiss-tables'

/** Tables with the leaders' first. Each bye is a table of one, at the end. */
export function pairSwiss(request: SwissRequest): number[][] {
  const { sizes, byes } = request.split
  const inPairs = sizes.length > 0 && sizes.every((size) => size === 2) && byes <= 1
  return (inPairs ? swissPairs(request) : swissTables(request))
    .map((table) => table.toSorted((a, b) => a - b))
    .sort((a, b) => Number(a.length === 1) - Number(b.length === 1) || at(a, 0) - at(b, 0))
}
