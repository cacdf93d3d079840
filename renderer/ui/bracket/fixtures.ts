import type { HeatView, SeatView } from '@shared/protocol/tournaments'

/** A seat, traced back through any byes to where its entrant really comes from. */
export interface Slot extends SeatView {
  afterBye: boolean
}

/** A heat of a knockout that has somebody to play. */
export interface Fixture extends HeatView {
  /** In the bracket's order. */
  slots: Slot[]
}

/** Leaves out byes, those that are certain to be byes, and a reset that is not needed. */
export function fixturesOf(heats: HeatView[]): Fixture[] {
  const byes = new Map<number, Slot | undefined>()
  const traced = (seat: SeatView): Slot => {
    const earlier = 'heat' in seat.from && byes.get(seat.from.heat)
    if (!earlier) return { ...seat, afterBye: false }
    return { ...seat, from: earlier.from, awaiting: earlier.awaiting, afterBye: true }
  }
  const fixtures: Fixture[] = []
  // A seat that forfeits have emptied stays, so that the bracket keeps its shape.
  const isVacated = ({ from }: SeatView): boolean => {
    if (!('heat' in from)) return false
    if (byes.has(from.heat)) return from.rank === 0 && byes.get(from.heat)?.empty === true
    const slots = fixtures.find(({ id }) => id === from.heat)?.slots ?? []
    return from.rank < slots.length && slots.some(({ excused, empty }) => excused ?? empty)
  }
  for (const heat of heats) {
    if (heat.bracket === 'rounds' || heat.status === 'unneeded') continue
    const filled = heat.seats.filter((seat) => !seat.empty || isVacated(seat))
    const slots = filled.sort((a, b) => a.source - b.source).map(traced)
    const isWalkover = heat.status === 'bye' && slots.some(({ empty }) => empty)
    if (slots.length > 1)
      fixtures.push({ ...heat, slots, status: isWalkover ? 'walkover' : heat.status })
    else byes.set(heat.id, slots[0])
  }
  return fixtures
}

/** Those of `among` whose winner comes to this one. */
export function feedersOf({ slots }: Fixture, among: Fixture[]): Fixture[] {
  return slots.flatMap(({ from }) =>
    'heat' in from && from.rank === 0 ? among.filter(({ id }) => id === from.heat) : [],
  )
}

/** For fixtures in order of play. */
export function byRound(fixtures: Fixture[]): Fixture[][] {
  const rounds = new Map<string, Fixture[]>()
  for (const fixture of fixtures) {
    const key = `${fixture.bracket} ${fixture.round}`
    rounds.set(key, [...(rounds.get(key) ?? []), fixture])
  }
  return [...rounds.values()]
}
