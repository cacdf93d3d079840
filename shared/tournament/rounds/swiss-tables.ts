import { at, seatsUpTo } from '../../base/seats'
import { Dice } from '../../seating/dice'
import { leastMet, price } from '../../seating/draft'
import { sum, type Round, type Table } from '../../seating/plan'
import type { SwissRequest } from './swiss-request'

/**
 * A table's price is the sum of the squares of its players' distances from their mean points. So
 * two players who change tables across a gap of one point cost about 1.5, and these are weighed
 * against that: a pair's second meeting, and a short table for somebody who has had one more than
 * others have. Both grow as squares.
 */
const REMATCH = 1.5
const SHORT_TURN = 4

const HOT = 0.5
const COLD = 0.005
/** A step is one look at one pair. */
const STEPS_EACH = 30_000
const MOST_STEPS = 4e6

export function swissTables(request: SwissRequest): Round {
  const { split, points, byes, met } = request
  const players = seatsUpTo(points.length)
  const resting = players.toSorted((a, b) => at(byes, a) - at(byes, b) || b - a)
  const playing = resting.splice(split.byes).sort((a, b) => a - b)
  const isFirstRound = met.every((row) => row.every((times) => times === 0))
  const tables = isFirstRound ? spread(playing, split.sizes) : gather(playing, request)
  return [...tables, ...resting.map((player) => [player])]
}

/** Deals the seeds to and fro across the tables. */
function spread(seeds: number[], sizes: number[]): Round {
  const seats = sizes
    .flatMap((size, table) => seatsUpTo(size).map((row) => ({ table, row })))
    .sort((a, b) => a.row - b.row || (a.row % 2 === 0 ? a.table - b.table : b.table - a.table))
  return sizes.map((_, table) => seeds.filter((_, rank) => at(seats, rank).table === table))
}

/** Starts from the order of the standings, and anneals. Gives the cheapest round that it saw. */
function gather(playing: number[], request: SwissRequest): Round {
  const { sizes } = request.split
  const waiting = [...playing]
  const tables = sizes.map((size) => waiting.splice(0, size))
  if (tables.length < 2) return tables

  const priceOf = tablePricer(request)
  const prices = tables.map(priceOf)
  const dice = new Dice(request.seed)
  const tries = Math.min(MOST_STEPS, STEPS_EACH * playing.length) / at(sizes, 0) ** 2
  let total = sum(prices)
  let best = { total, tables: [...tables] }
  for (let tried = 0; tried < tries; tried++) {
    const a = dice.below(tables.length)
    // Mostly a table close by, whose records are alike.
    const b = (a + 1 + Math.floor(dice.fraction() ** 3 * (tables.length - 1))) % tables.length
    const [first, second] = exchange(tables[a]!, tables[b]!, dice)
    const [firstPrice, secondPrice] = [priceOf(first), priceOf(second)]
    const rise = firstPrice + secondPrice - prices[a]! - prices[b]!
    const heat = HOT * (COLD / HOT) ** (tried / tries)
    if (rise > -heat * Math.log(1 - dice.fraction())) continue
    ;[tables[a], tables[b], prices[a], prices[b]] = [first, second, firstPrice, secondPrice]
    total += rise
    if (total < best.total - 1e-9) best = { total, tables: [...tables] }
  }
  return best.tables
}

/** Two players change tables, or one moves to a short table and leaves their own short. */
function exchange(first: Table, second: Table, dice: Dice): [Table, Table] {
  if (first.length < second.length) return exchange(second, first, dice).reverse() as [Table, Table]
  const [from, to] = [dice.below(first.length), dice.below(first.length)]
  const [moved, taken] = [[...first], [...second]]
  moved.splice(from, 1, ...taken.splice(to, 1, first[from]!))
  return [moved, taken]
}

function tablePricer({ split, points, met, short }: SwissRequest): (table: Table) => number {
  const fullSize = Math.max(...split.sizes)
  const level = leastMet(met)
  const pairPrices = met.map((row) => row.map((times) => REMATCH * price(times - level)))
  const fewestTurns = Math.min(...short)
  const shortPrices = short.map((turns) => SHORT_TURN * price(turns - fewestTurns))
  return (table) => {
    let total = 0
    for (let seat = 0; seat < table.length; seat++) {
      const player = table[seat]!
      if (table.length < fullSize) total += shortPrices[player]!
      for (let earlier = 0; earlier < seat; earlier++) {
        const other = table[earlier]!
        total +=
          pairPrices[player]![other]! + (points[player]! - points[other]!) ** 2 / table.length
      }
    }
    return total
  }
}
