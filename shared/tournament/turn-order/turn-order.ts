import { seedRandom, shuffle } from '../../base/random'
import { at, seatsUpTo } from '../../base/seats'
import { entrantsAmong, presentAt, progressOf, tookPart, type HeatState } from '../progress'
import { yetToMeet } from '../rounds/round-robin'
import { tableSizeOf } from '../setup'
import { activeIn, type Entrant, type Heat, type Tournament } from '../tournament'
import { evenToTheEnd, pairInOrder, type Positions } from './pairs'
import { tablesInOrder } from './tables'

const MOST_ROUNDS_AHEAD = 3

/**
 * Balances the turn order of each heat whose entrants have just become known, or have changed.
 * `underWay` are the heats that have no play yet, but whose tables have reported or have scores typed.
 */
export function withTurnOrder(tournament: Tournament, underWay: number[] = []): Tournament {
  const states = progressOf(tournament)
  const due = states.filter((state) => needsOrder(state, underWay))
  if (due.length === 0) return tournament
  const orders = ordersFor(due, tournament, positionsIn(tournament, states, new Set(due)))
  const heats = [...tournament.heats]
  for (const [state, order] of orders) heats[state.heat.id] = inOrder(state, order)
  return { ...tournament, heats }
}

function lineUpOf({ occupants, gone }: HeatState): string {
  return `${occupants.join()}/${gone.join()}`
}

function needsOrder(state: HeatState, underWay: number[]): boolean {
  const { heat, status, occupants, play } = state
  if (heat.orderedFor === undefined || (play && heat.bracket === 'rounds')) return false
  if (status !== 'ready' && !play) return false
  // A correction that is undone brings back a game that was played, and so its order.
  const hasOthers = !heat.orderedFor.startsWith(`${occupants.join()}/`)
  const hasBegun = play !== null || underWay.includes(heat.id)
  return hasOthers || (!hasBegun && heat.orderedFor !== lineUpOf(state))
}

/** A bye, a walkover or a void game gives nobody a position. */
function positionsIn(
  { entrants }: Tournament,
  states: HeatState[],
  due: Set<HeatState>,
): Positions {
  const positions: Positions = seatsUpTo(entrants).map(() => [])
  for (const state of states) {
    const { heat, status, occupants, gone, play } = state
    if (due.has(state) || (status !== 'ready' && !play)) continue
    let position = 0
    for (const entrant of entrantsAmong(heat.seating.map((source) => at(occupants, source)))) {
      const plays = play?.outcome ? tookPart(play, entrant) : !gone.includes(entrant)
      if (plays) at(positions, entrant).push(position++)
    }
  }
  return positions
}

function ordersFor(
  due: HeatState[],
  tournament: Tournament,
  past: Positions,
): [HeatState, Entrant[]][] {
  const { heat: first } = at(due, 0)
  const random = seedRandom(tournament.seed + first.id)
  const drawn = due.map((state) => shuffle(random, presentAt(state)))
  const orders = (): Entrant[][] => {
    const { seeds, bracket, round } = first
    if (seeds) return drawn.map((table) => seeds.filter((entrant) => table.includes(entrant)))
    if (bracket === 'rounds' && tournament.setup.format.kind === 'round-robin') {
      const pairs = drawn.map((pair) => pairInOrder(pair, past))
      return evenToTheEnd(pairs, past, gamesToCome(tournament))
    }
    const later = bracket === 'rounds' ? tablesToCome(tournament, round) : []
    const tables = drawn.filter(({ length }) => length > 2)
    const ordered = tablesInOrder(tables, past, later, random)
    return drawn.map((table) => ordered[tables.indexOf(table)] ?? pairInOrder(table, past))
  }
  return orders().map((order, index) => [at(due, index), order])
}

function gamesToCome(tournament: Tournament): Entrant[][] {
  const active = new Set(activeIn(tournament))
  return yetToMeet(tournament).map((opponents, entrant) =>
    active.has(entrant) ? [...opponents].filter((other) => active.has(other)) : [],
  )
}

/** Those that are planned, for as long as there are positions enough for all to have a fresh one. */
function tablesToCome({ setup, planned, withdrawn }: Tournament, round: number): Entrant[][] {
  const rounds = Math.min(MOST_ROUNDS_AHEAD, tableSizeOf(setup.format) - round)
  return planned
    .slice(0, Math.max(0, rounds))
    .flat()
    .map((table) => table.filter((entrant) => !withdrawn.includes(entrant)))
    .filter(({ length }) => length > 2)
}

/** The seats of those who will not play come last. */
function inOrder(state: HeatState, order: Entrant[]): Heat {
  const { heat, occupants } = state
  const playing = order.map((entrant) => occupants.indexOf(entrant))
  const seating = [...new Set([...playing, ...heat.seating])]
  return { ...heat, seating, orderedFor: lineUpOf(state) }
}
