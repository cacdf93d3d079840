import type { Seat } from '@shared/base/seats'

/** The middle of a seat's place, and its width, in hundredths of the table. */
export interface Spot {
  x: number
  row: 'only' | 'upper' | 'lower' | 'duel' | 'bench'
  width: number
}

const MOST_IN_ONE_ROW = 4

function row(seats: Seat[], which: Spot['row'], width: number): [Seat, Spot][] {
  return seats.map((seat, index) => [
    seat,
    { x: 50 + (index - (seats.length - 1) / 2) * width, row: which, width },
  ])
}

/** Clockwise: along the top from the left, and back along the bottom. */
function roundTheTable(seats: Seat[]): [Seat, Spot][] {
  if (seats.length <= MOST_IN_ONE_ROW) return row(seats, 'only', 100 / seats.length)
  const onTop = Math.ceil(seats.length / 2)
  return [
    ...row(seats.slice(0, onTop), 'upper', 100 / onTop),
    ...row(seats.slice(onTop).reverse(), 'lower', 100 / onTop),
  ]
}

/** In a duel everybody keeps their order from left to right, so that no card crosses another. */
export function spotsFor(seats: Seat[], duel: Seat[] | null): Map<Seat, Spot> {
  const seated = roundTheTable(seats)
  if (!duel) return new Map(seated)
  const fromTheLeft = seated.sort(([, a], [, b]) => a.x - b.x).map(([seat]) => seat)
  const challengers = fromTheLeft.filter((seat) => duel.includes(seat))
  const bystanders = fromTheLeft.filter((seat) => !duel.includes(seat))
  return new Map([
    ...row(challengers, 'duel', 50),
    ...row(bystanders, 'bench', Math.min(25, 100 / bystanders.length)),
  ])
}
