import { seatsUpTo } from '../base/seats'
import type { Round } from './plan'

/** What the host has asked of every draw, by players' ids. */
export interface Wishes {
  /** The id of each pinned player's table. */
  pins: Record<string, number>
  apart: [string, string][]
}

export const NO_WISHES: Wishes = { pins: {}, apart: [] }

/** The wishes that bear on one draw, by its numbers for the players and the tables. */
export interface SeatWishes {
  pinnedTo: (number | null)[]
  keptFrom: number[][]
}

/** Tables that are being filled. */
export interface Filling {
  seated: Round
  /** How many each takes in all. */
  seats: number[]
  /** Every table, with the one that suits a player best first. */
  choices: (player: number, tables: Round) => number[]
}

/** A room has a handful of wishes, so this is reached only in showing that they cannot all be met. */
const MOST_STEPS = 10_000

export function seatWishes(
  { pins, apart }: Wishes,
  players: readonly string[],
  tableIds: readonly number[] = [],
): SeatWishes {
  const numbers = new Map(players.map((id, number) => [id, number]))
  const keptFrom = players.map((): number[] => [])
  for (const pair of apart) {
    const [a, b] = pair.map((id) => numbers.get(id))
    if (a === undefined || b === undefined) continue
    keptFrom[a]!.push(b)
    keptFrom[b]!.push(a)
  }
  const pinnedTo = players.map((id) => tableIds.indexOf(pins[id] ?? -1))
  return { pinnedTo: pinnedTo.map((table) => (table < 0 ? null : table)), keptFrom }
}

/** The pairs that are kept apart, and are both in this group. */
export function pairsWithin(
  { apart }: Pick<Wishes, 'apart'>,
  group: readonly string[],
): [string, string][] {
  return apart.filter((pair) => pair.every((id) => group.includes(id)))
}

/**
 * Seats those of `waiting` who have a wish, for all of whom there must be room, and gives the tables.
 * A pin comes first, since it may be the only table that somebody can get to. Then as few as possible
 * sit with somebody whom they are kept from.
 */
export function seatByWishes(waiting: number[], wishes: SeatWishes, filling: Filling): Round {
  const tables = filling.seated.map((table) => [...table])
  const left: number[] = []
  for (const player of waiting) {
    const pin = wishes.pinnedTo[player] ?? null
    if (pin !== null && tables[pin]!.length < filling.seats[pin]!) tables[pin]!.push(player)
    else if (wishes.keptFrom[player]!.length > 0) left.push(player)
  }
  const search = (bound: number): Round | null =>
    fewestClashes(left, wishes, { ...filling, seated: tables }, bound)
  return search(1) ?? search(Infinity) ?? tables
}

/** Backtracks, taking the player with the fewest tables left first. Null unless it gets under `bound`. */
function fewestClashes(
  waiting: number[],
  { keptFrom }: SeatWishes,
  { seated, seats, choices }: Filling,
  bound: number,
): Round | null {
  const tables = seated.map((table) => [...table])
  const tableOf = new Map(tables.flatMap((table, at) => table.map((player) => [player, at])))
  const hasRoom = (table: number): boolean => tables[table]!.length < seats[table]!
  const barred = (player: number): number[] =>
    keptFrom[player]!.flatMap((other) => tableOf.get(other) ?? []).filter(hasRoom)
  let best: Round | null = null
  let steps = 0

  function seatNext(left: number[], clashes: number): void {
    if (left.length === 0) {
      best = tables.map((table) => [...table])
      bound = clashes
      return
    }
    const urgency = left.map((player) => {
      return new Set(barred(player)).size * keptFrom.length + keptFrom[player]!.length
    })
    const next = urgency.indexOf(Math.max(...urgency))
    const player = left[next]!
    const theirs = barred(player)
    const options = choices(player, tables)
      .filter(hasRoom)
      .map((table) => ({ table, added: theirs.filter((each) => each === table).length }))
      .sort((a, b) => a.added - b.added)
    // Two empty tables of one size come to the same.
    const emptiesTried = new Set<number>()
    for (const { table, added } of options) {
      if (clashes + added >= bound || steps > MOST_STEPS) return
      if (tables[table]!.length === 0) {
        if (emptiesTried.has(seats[table]!)) continue
        emptiesTried.add(seats[table]!)
      }
      steps += 1
      tables[table]!.push(player)
      tableOf.set(player, table)
      seatNext(left.toSpliced(next, 1), clashes + added)
      tables[table]!.pop()
      tableOf.delete(player)
    }
  }

  seatNext(waiting, 0)
  return best
}

/** A round like `drawn` that honours the wishes. The short tables stay with those who had them, if they can. */
export function withWishes(drawn: Round, wishes: SeatWishes): Round {
  const seats = drawn.map((table) => table.length)
  const drawnAt = new Map(drawn.flatMap((table, at) => table.map((player) => [player, at])))
  const choices = (player: number): number[] => {
    const own = drawnAt.get(player)!
    const distance = (table: number): number =>
      table === own ? -1 : Math.abs(seats[table]! - seats[own]!)
    return seatsUpTo(seats.length).sort((a, b) => distance(a) - distance(b))
  }
  const tables = seatByWishes(drawn.flat(), wishes, { seated: drawn.map(() => []), seats, choices })
  const placed = new Set(tables.flat())
  for (const player of drawn.flat().filter((each) => !placed.has(each))) {
    const table = choices(player).find((each) => tables[each]!.length < seats[each]!)!
    tables[table]!.push(player)
  }
  return tables
}

/** Whether two players can change tables and leave no more wishes unmet. */
export function maySwap(
  { pinnedTo, keptFrom }: SeatWishes,
  tableOf: (player: number) => number,
  a: number,
  b: number,
): boolean {
  if (pinnedTo[a] === tableOf(a) || pinnedTo[b] === tableOf(b)) return false
  const clashes = (player: number, table: number): number =>
    keptFrom[player]!.filter((other) => other !== a && other !== b && tableOf(other) === table)
      .length
  const [from, to] = [tableOf(a), tableOf(b)]
  return clashes(a, to) + clashes(b, from) <= clashes(a, from) + clashes(b, to)
}
