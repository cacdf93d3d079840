import { seatsUpTo } from '../base/seats'
import { productOfFields } from './algebra'
import type { Plan } from './plan'

/** As many rounds without a repeat as a formula gives for equal tables, and at most `wanted`. */
export function algebraicDesign(tables: number, size: number, wanted: number): Plan {
  if (size === 2) return circleMethod(2 * tables, wanted)
  const rounds = transversalDesign(tables, size, wanted)
  if (rounds.length === wanted || tables % size !== 0) return rounds

  // Those in one column have not met, so each column is a smaller room to plan.
  const withinColumns = algebraicDesign(tables / size, size, wanted - rounds.length).map((round) =>
    seatsUpTo(size).flatMap((column) =>
      round.map((table) => table.map((row) => column * tables + row)),
    ),
  )
  return [...rounds, ...withinColumns]
}

/** One player stays put, and the others move round a circle. */
function circleMethod(players: number, wanted: number): Plan {
  const circle = players - 1
  return seatsUpTo(Math.min(wanted, circle)).map((round) =>
    seatsUpTo(players / 2).map((step) => [
      (round + step) % circle,
      step === 0 ? circle : (round + circle - step) % circle,
    ]),
  )
}

/**
 * Players stand in `size` columns. A table is a straight line across them, and a round is all the
 * lines of one slope. Two lines cross at most once, so no pair meets twice.
 */
function transversalDesign(tables: number, size: number, wanted: number): Plan {
  const ring = productOfFields(tables)
  const enoughApart = ring.apart.length >= size
  const columns = enoughApart ? ring.apart.slice(0, size) : seatsUpTo(size)
  const slopes = enoughApart ? seatsUpTo(tables) : size <= tables ? ring.apart : [0]
  return slopes
    .slice(0, wanted)
    .map((slope) =>
      seatsUpTo(tables).map((table) =>
        columns.map((x, column) => column * tables + ring.add(table, ring.multiply(slope, x))),
      ),
    )
}
