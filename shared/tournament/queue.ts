import { at, seatsUpTo } from '../base/seats'
import { GAMES } from '../games/registry'
import { progressOf, type HeatState, type Status } from './progress'
import type { Setup } from './setup'
import type { Tournament } from './tournament'

/** How many heats can be played at once, and at how many of those tables, the first, a screen deals. */
export function capacityOf({ game, venue }: Pick<Setup, 'game' | 'venue'>): {
  tables: number
  screens: number
} {
  const screens = GAMES.some(({ id }) => id === game) ? Math.min(venue.screens, venue.tables) : 0
  return { tables: Math.min(venue.tables, screens + venue.decks), screens }
}

/**
 * The heats that are ready and have no table, the next up first. One that has just become ready
 * joins the end, so that nobody who was told their turn is passed over.
 */
export function queueOf({ heats, queue = [] }: Tournament, states: HeatState[]): number[] {
  const waits = (id: number): boolean =>
    states[id]?.status === 'ready' && at(heats, id).table === null
  return [...new Set([...queue.filter(waits), ...seatsUpTo(heats.length).filter(waits)])]
}

/** Frees the tables of heats that are over, and gives them to those that queue. */
export function withTablesAssigned(tournament: Tournament): Tournament {
  const { tables } = capacityOf(tournament.setup)
  const states = progressOf(tournament)
  const needsTable = ({ status }: HeatState): boolean => status === 'ready' || status === 'playing'
  const kept = states.map((state) => {
    const { table } = state.heat
    return needsTable(state) && table !== null && table <= tables ? table : null
  })
  const taken = new Set(kept)
  const free = tablesUpTo(tables).filter((table) => !taken.has(table))
  const tableless = (wanted: Status): number[] =>
    states.flatMap(({ heat, status }) =>
      status === wanted && kept[heat.id] === null ? heat.id : [],
    )
  const displaced = tableless('ready').filter((id) => at(states, id).heat.table !== null)
  const queue = [...displaced, ...queueOf(tournament, states)]
  // A heat that was dealt out of turn is being played somewhere, so it comes before the queue.
  for (const id of [...tableless('playing'), ...queue]) kept[id] = free.shift() ?? null
  const heats = states.map(({ heat }) => {
    const table = at(kept, heat.id)
    return table === heat.table ? heat : { ...heat, table }
  })
  return { ...tournament, heats, queue: queue.filter((id) => kept[id] === null) }
}

function tablesUpTo(count: number): number[] {
  return seatsUpTo(count).map((index) => index + 1)
}

/** Gives a heat that is being dealt a table with a screen, in exchange for its own. */
export function atAScreen(tournament: Tournament, heatId: number): Tournament {
  const { screens } = capacityOf(tournament.setup)
  const own = at(tournament.heats, heatId).table
  const states = progressOf(tournament)
  const dealing = states.filter(({ status }) => status === 'playing').map(({ heat }) => heat.table)
  const usable = tablesUpTo(screens).filter((table) => !dealing.includes(table))
  const isIdle = (table: number): boolean => !states.some(({ heat }) => heat.table === table)
  const screen = usable.find(isIdle) ?? usable[0]
  if ((own !== null && own <= screens) || screen === undefined) return tournament
  return withTableGiven(tournament, heatId, screen)
}

/** Whichever heat had that table gets this one's, or else is first in the queue. */
export function withTableGiven(tournament: Tournament, heatId: number, table: number): Tournament {
  const own = at(tournament.heats, heatId).table
  const heats = tournament.heats.map((heat) => {
    if (heat.id === heatId) return { ...heat, table }
    return heat.table === table ? { ...heat, table: own } : heat
  })
  const displaced = tournament.heats.filter((heat) => heat.table === table).map(({ id }) => id)
  const queue = [...displaced, ...queueOf(tournament, progressOf(tournament))]
  return { ...tournament, heats, queue }
}
