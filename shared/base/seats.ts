/** A place at the table, numbered clockwise from 0. It never changes during a match. */
export type Seat = number

export function seatsUpTo(count: number): Seat[] {
  return Array.from({ length: count }, (_, seat) => seat)
}

/** `seats` in clockwise order from the left of `from`, who comes last if among them. */
export function clockwiseFrom(from: Seat, seats: readonly Seat[]): Seat[] {
  return [...seats.filter((seat) => seat > from), ...seats.filter((seat) => seat <= from)]
}

export function nextSeat(from: Seat, seats: readonly Seat[]): Seat {
  return at(clockwiseFrom(from, seats), 0)
}

/** An item that the rules know to be there. A miss is a fault in them, not a refusal. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items.at(index)
  if (item === undefined) throw new RangeError(`Nothing at ${index} of ${items.length}`)
  return item
}
