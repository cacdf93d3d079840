import { refuse } from '../../base/refusal'
import { at, seatsUpTo } from '../../base/seats'
import { splitField } from '../field'
import type { Range } from '../setup'
import type { Entrant, HeatPlan, Source } from '../tournament'

interface Rules {
  tableSize: number
  goOn: number
}

/** Tables whose best go on, round after round, down to one final table. */
export function knockoutHeats(
  seeds: Entrant[],
  rules: Rules,
  range: Range,
  firstId: number,
): HeatPlan[] {
  const heats: HeatPlan[] = []
  let field: Source[] = seeds.map((entrant) => ({ entrant }))
  for (let round = 1; ; round += 1) {
    const { sizes, byes } = splitField(field.length, rules.tableSize, range)
    if (sizes.length === 0) {
      refuse(
        'too-few-entrants',
        `A table needs ${range.min} entrants, and there are ${field.length}.`,
      )
    }
    if (sizes.length === 1 && byes === 0) {
      return [
        ...heats,
        { bracket: 'final', round: 1, number: 1, sources: field, goOn: 0, tier: round },
      ]
    }
    const goingOn = placesThatGoOn(sizes, byes, rules.goOn, range)
    // Smallest first, so that the top seeds get the short tables, as they get the byes.
    const tables = [
      ...field.slice(0, byes).map((source) => ({ sources: [source], goOn: 1 })),
      ...seatField(field.slice(byes), [...sizes].reverse()).map((sources) => ({
        sources,
        goOn: Math.min(goingOn, sources.length - 1),
      })),
    ]
    const first = firstId + heats.length
    for (const [index, table] of tables.entries()) {
      heats.push({ ...table, bracket: 'winners', round, number: index + 1, tier: round })
    }
    field = seatsUpTo(goingOn).flatMap((rank) =>
      tables.flatMap(({ goOn }, index) => (rank < goOn ? [{ heat: first + index, rank }] : [])),
    )
  }
}

/** More than were asked for, where fewer would leave too few for a table. */
function placesThatGoOn(sizes: number[], byes: number, asked: number, { min }: Range): number {
  const left = (goOn: number): number =>
    sizes.reduce((sum, size) => sum + Math.min(goOn, size - 1), byes)
  let goOn = asked
  while (left(goOn) < min) goOn += 1
  return goOn
}

/** Seats a field that is in order of seeding, with those from one heat as far apart as can be. */
function seatField(field: Source[], sizes: number[]): Source[][] {
  const seats = snake(sizes).map((table, seed) => ({ table, source: at(field, seed) }))
  let parted = true
  while (parted) parted = partTwo(seats)
  return sizes.map((_, table) =>
    seats.filter((seat) => seat.table === table).map(({ source }) => source),
  )
}

/** Each seed's table, dealt to and fro. */
function snake(sizes: number[]): number[] {
  return seatsUpTo(Math.max(...sizes)).flatMap((row) => {
    const open = seatsUpTo(sizes.length).filter((table) => row < at(sizes, table))
    return row % 2 === 0 ? open : open.reverse()
  })
}

interface Seat {
  table: number
  source: Source
}

/**
 * Makes one exchange that leaves fewer pairs from one heat at one table, if there is any. The lowest
 * seed moves, and for choice with the nearest seed who took the same place in another heat. Tables
 * differ by at most one, so there is such an exchange until every heat is spread evenly.
 */
function partTwo(seats: Seat[]): boolean {
  const tables = seats.map((): Seat[] => [])
  for (const seat of seats) at(tables, seat.table).push(seat)
  const matesAt = (table: number, seat: Seat, leaving: Seat): number =>
    at(tables, table).filter((other) => other !== leaving && sameHeat(other.source, seat.source))
      .length
  const gain = (a: Seat, b: Seat): number => matesAt(a.table, a, a) - matesAt(b.table, a, b)

  for (const [seed, seat] of [...seats.entries()].reverse()) {
    const mates = matesAt(seat.table, seat, seat)
    const hasRoomier = (table: Seat[], index: number): boolean =>
      table.length > 0 && matesAt(index, seat, seat) < mates
    if (mates === 0 || !tables.some(hasRoomier)) continue
    const distance = (other: Seat): number =>
      Math.abs(rankOf(other.source) - rankOf(seat.source)) * seats.length +
      Math.abs(seats.indexOf(other) - seed)
    const [partner] = seats
      .filter((other) => other.table !== seat.table && gain(seat, other) + gain(other, seat) > 0)
      .map((other) => ({ other, distance: distance(other) }))
      .sort((a, b) => a.distance - b.distance)
    if (!partner) continue
    ;[seat.table, partner.other.table] = [partner.other.table, seat.table]
    return true
  }
  return false
}

function rankOf(source: Source): number {
  return 'rank' in source ? source.rank : 0
}

function sameHeat(a: Source, b: Source): boolean {
  return 'heat' in a && 'heat' in b && a.heat === b.heat
}
