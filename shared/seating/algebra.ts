import { seatsUpTo } from '../base/seats'

/** The primes whose product is `number`, smallest first, with repeats. */
export function primeFactors(number: number): number[] {
  const factors: number[] = []
  for (let prime = 2, left = number; left > 1; prime++) {
    for (; left % prime === 0; left /= prime) factors.push(prime)
  }
  return factors
}

/** A commutative group on the numbers from 0 to `order - 1`. */
export interface Group {
  order: number
  add(a: number, b: number): number
}

/**
 * An element is a number whose digits, lowest first, count modulo each of `cycles`, so the first
 * few cycles make a subgroup of the lowest numbers.
 */
export function productOfCycles(cycles: readonly number[]): Group {
  return {
    order: cycles.reduce((product, cycle) => product * cycle, 1),
    add(a, b) {
      let [total, place] = [0, 1]
      for (const cycle of cycles) {
        total += ((Math.floor(a / place) + Math.floor(b / place)) % cycle) * place
        place *= cycle
      }
      return total
    },
  }
}

/** One cycle of `subgroup * rest` elements, numbered so that the lowest make that subgroup. */
export function cycleOver(subgroup: number, rest: number): Group {
  const order = subgroup * rest
  const position = (element: number): number =>
    (element % subgroup) * rest + Math.floor(element / subgroup)
  return {
    order,
    add(a, b) {
      const total = (position(a) + position(b)) % order
      return (total % rest) * subgroup + Math.floor(total / rest)
    },
  }
}

export interface Ring {
  add(a: number, b: number): number
  multiply(a: number, b: number): number
  /** Elements of which any two differ by one that has an inverse. */
  apart: number[]
}

/** The finite field of `order` elements if there is one, and otherwise a product of fields. */
export function productOfFields(order: number): Ring {
  const factors = primeFactors(order)
  const fields = [...new Set(factors)].map((prime) => field(factors.filter((f) => f === prime)))
  const join = (part: (field: Field, place: number) => number): number => {
    let [total, place] = [0, 1]
    for (const field of fields) {
      total += part(field, place) * place
      place *= field.order
    }
    return total
  }
  const group = productOfCycles(factors)
  return {
    add: (a, b) => group.add(a, b),
    multiply: (a, b) =>
      join(({ order, multiply }, place) =>
        multiply(Math.floor(a / place) % order, Math.floor(b / place) % order),
      ),
    apart: seatsUpTo(Math.min(order, ...fields.map((field) => field.order))).map((element) =>
      join(() => element),
    ),
  }
}

interface Field {
  order: number
  multiply: (a: number, b: number) => number
}

/**
 * Elements are polynomials in x, with a digit for each coefficient. Tries each value for the
 * first power of x that does not fit, until the powers of x run through every element but zero.
 */
function field(primes: number[]): Field {
  const group = productOfCycles(primes)
  const { order } = group
  const prime = primes[0]!
  const top = order / prime
  for (let overflow = 1; ; overflow++) {
    const powers = [1]
    while (powers.length < order - 1) {
      const last = powers.at(-1)!
      const carried = seatsUpTo(Math.floor(last / top))
      powers.push(carried.reduce((power) => group.add(power, overflow), (last % top) * prime))
    }
    const logs = new Map(powers.map((power, log) => [power, log]))
    if (overflow % prime === 0 || logs.size < order - 1) continue
    return {
      order,
      multiply: (a, b) => (a && b ? powers[(logs.get(a)! + logs.get(b)!) % (order - 1)]! : 0),
    }
  }
}
