import { at } from '../base/seats'
import { groupOf, inGroupOf } from './groups'
import { withHeat } from './plays'
import { entrantsAmong, isOver, presentAt, progressOf, type HeatState } from './progress'
import { isKnockout, tableSizeOf } from './setup'
import { withHeats } from './start'
import { activeIn, type Entrant, type Heat, type Tournament } from './tournament'

/**
 * Seats the next entrant in the current round, or in a knockout's first, where that holds up fewest.
 * Null if every seat would disturb a heat that has begun or is at a table.
 */
export function withFreeSeatTaken(tournament: Tournament, begun: number[]): Tournament | null {
  const { entrants: entrant, setup } = tournament
  const states = progressOf(tournament)
  const drawn = states.filter(({ heat }) => heat.sources.every((source) => 'entrant' in source))
  const round = drawn.filter(({ heat }) => heat.round === drawn.at(-1)?.heat.round)
  if ((isKnockout(setup.format) ? states : round).every(isOver)) return null
  if (round.some(({ heat }) => heat.missedBy)) return null
  if (setup.format.kind === 'round-robin') return againstWhoeverIsIdle(tournament, round)

  const hasBegun = ({ heat, play }: HeatState): boolean => play !== null || begun.includes(heat.id)
  let secondBest: Tournament | null = null
  for (const { heat } of withRoom(tournament, round).filter((state) => !hasBegun(state))) {
    const seated = withHeat(tournament, withSeatFor(entrant, heat))
    const after = progressOf(seated)
    const disturbed = states.filter(({ heat: { id }, status, play, basis }) => {
      const changed = at(after, id).basis !== basis || at(after, id).status !== status
      return id !== heat.id && changed && (play || status === 'ready')
    })
    if (disturbed.length === 0) return seated
    if (disturbed.every((state) => !hasBegun(state) && state.heat.table === null))
      secondBest ??= seated
  }
  return secondBest
}

/** The smallest first, then those that have yet to get a table, and then that of the lowest seed. */
function withRoom({ setup }: Tournament, round: HeatState[]): HeatState[] {
  const { format, range } = setup
  const sizeOf = ({ occupants }: HeatState): number => entrantsAmong(occupants).length
  const tables = round.map(sizeOf).filter((size) => size > 1)
  const most = tableSizeOf(format) === 2 ? 2 : range.max
  // An uneven table is better than being turned away, but not better than waiting for a round.
  const staysEven = (size: number): boolean =>
    isKnockout(format) || tables.every((other) => Math.abs(size + 1 - other) <= 1)
  const fits = (state: HeatState): boolean =>
    presentAt(state).length + 1 >= range.min && sizeOf(state) < most && staysEven(sizeOf(state))
  const isSeated = ({ heat }: HeatState): number => Number(heat.table !== null)
  const bestSeed = ({ occupants }: HeatState): number => Math.min(...entrantsAmong(occupants))
  const isBye = (state: HeatState): boolean => sizeOf(state) === 1 && !state.heat.excused?.length
  return round
    .filter((state) => fits(state) || (most === 2 && isBye(state)))
    .sort((a, b) => sizeOf(a) - sizeOf(b) || isSeated(a) - isSeated(b) || bestSeed(b) - bestSeed(a))
}

function withSeatFor(entrant: Entrant, heat: Heat): Heat {
  const empty = heat.sources.findIndex((source) => 'entrant' in source && source.entrant === null)
  if (empty >= 0) return { ...heat, sources: heat.sources.with(empty, { entrant }) }
  const seating = [...heat.seating, heat.sources.length]
  return { ...heat, sources: [...heat.sources, { entrant }], seating }
}

function againstWhoeverIsIdle(tournament: Tournament, round: HeatState[]): Tournament | null {
  const busy = new Set(round.flatMap(({ occupants }) => occupants))
  const own = groupOf(tournament, tournament.entrants)
  const idle = activeIn(tournament).find(
    (entrant) => !busy.has(entrant) && groupOf(tournament, entrant) === own,
  )
  if (idle === undefined) return null
  const { bracket, round: current, number, goOn, tier } = at(round, -1).heat
  const sources = [{ entrant: idle }, { entrant: tournament.entrants }]
  return withHeats({ ...tournament, entrants: tournament.entrants + 1 }, [
    {
      bracket,
      round: current,
      number: number + 1,
      sources,
      goOn,
      tier,
      ...inGroupOf(tournament, idle),
    },
  ])
}
