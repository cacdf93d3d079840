import { seatsUpTo } from '../base/seats'
import { cycleOver, primeFactors, productOfCycles, type Group } from './algebra'

/** Beyond this many base tables, a search under the symmetry is no better than a plain one. */
const MAX_BASE_TABLES = 24

/**
 * A way to grow a plan from a few base rounds. All players but the last `fixed` stand in circles
 * that `group` turns together, and each turn of a base round is another round.
 */
export interface Symmetry {
  group: Group
  fixed: number
  /** For each base round, the order of the subgroup whose turns only reorder its tables. */
  stabilisers: number[]
}

/** The symmetries that could give `rounds` rounds or more, those with least to search first. */
export function symmetriesFor(tables: number, size: number, rounds: number): Symmetry[] {
  const players = tables * size
  const most = mostCleanRounds(tables, size)
  const found: Symmetry[] = []
  for (let order = players; order >= 3; order--) {
    for (let fixed = players % order; fixed <= tables; fixed += order) {
      for (const stabiliser of stabilisersFor({ tables, size, order, fixed })) {
        const turns = order / stabiliser
        const mostStill = fixed === 0 && tables % order === 0 ? size : 0
        for (const still of seatsUpTo(mostStill + 1)) {
          const turning = Math.ceil((rounds - still) / turns)
          if (turning < 1 || turning * turns + still > most) continue
          if (fixed > 0 && (turning * (size - 1)) / stabiliser > (players - fixed) / order) continue
          const stabilisers = [
            ...Array<number>(still).fill(order),
            ...Array<number>(turning).fill(stabiliser),
          ]
          for (const group of groupsOf(stabiliser, turns)) found.push({ group, fixed, stabilisers })
        }
      }
    }
  }
  const baseTables = ({ stabilisers }: Symmetry): number =>
    stabilisers.reduce((total, stabiliser) => total + Math.floor(tables / stabiliser), 0)
  return found
    .filter((symmetry) => baseTables(symmetry) <= MAX_BASE_TABLES)
    .sort((a, b) => baseTables(a) - baseTables(b))
}

/** After this many rounds someone has run out of strangers, or a table of them cannot be drawn. */
export function mostCleanRounds(tables: number, size: number): number {
  return tables < size ? 1 : Math.floor((tables * size - 1) / (size - 1))
}

function stabilisersFor(shape: Record<'tables' | 'size' | 'order' | 'fixed', number>): number[] {
  const { tables, size, order, fixed } = shape
  if (fixed === 0) {
    const divides = (part: number): boolean => order % part === 0 && tables % part === 0
    return seatsUpTo(order).slice(1).filter(divides)
  }
  // A 1-rotational design: one circle, and one player who sits with a subgroup of it.
  const rotational = order === tables * size - 1 && order % (size - 1) === 0
  return rotational ? [size - 1] : [1]
}

/** Different groups whose lowest `subgroup` elements make a subgroup with `rest` cosets. */
function groupsOf(subgroup: number, rest: number): Group[] {
  const forms = (order: number): number[][] => {
    const primes = primeFactors(order)
    return new Set(primes).size < primes.length ? [primes, [order]] : [[order]]
  }
  const products = forms(subgroup).flatMap((low) =>
    forms(rest).map((high) => productOfCycles([...low, ...high])),
  )
  const sharePrime = primeFactors(subgroup).some((prime) => rest % prime === 0)
  return sharePrime ? [cycleOver(subgroup, rest), ...products] : products
}
