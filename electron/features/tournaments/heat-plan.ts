import { at } from '@shared/base/seats'
import { progressOf } from '@shared/tournament/progress'
import { capacityOf, queueOf, withTableGiven } from '@shared/tournament/queue'
import type { Tournament } from '@shared/tournament/tournament'
import type { SeatedSitting } from '../../store/tables/sittings'
import { hasJust } from '../sittings'
import type { HeatPlayers } from './heat-players'

/*
 * A tournament counts its own tables from 1, which are its slots. A heat that has a slot gets one of
 * the venue's tables once its players are free. Until then, any heat that can be played goes first.
 */

export interface DueHeat {
  heat: number
  slot: number
  playerIds: string[]
}

/** What has to change for the room to match the draw. */
export interface HeatPlan {
  /** The tables of heats that are over, or that have other players or another slot now. */
  stale: SeatedSitting[]
  /** The same object, unless slots have changed hands. */
  draw: Tournament
  due: DueHeat[]
}

export function planHeats(tournament: Tournament, players: HeatPlayers): HeatPlan {
  const seated = players.sittings.filter((sitting) => isCurrent(sitting, tournament, players))
  const stale = players.sittings.filter((sitting) => !sitting.matchId && !seated.includes(sitting))
  const atTables = new Set(seated.map(({ heat }) => heat?.heat))
  let draw = withSlotsKept(tournament, seated, atTables)

  const states = progressOf(draw)
  const queue = queueOf(draw, states)
  const taken = new Set<string>()
  const canSit = (heat: number): boolean =>
    at(states, heat).status === 'ready' &&
    players.awaitedBy(heat, stale).length === 0 &&
    !players.idsOf(heat).some((id) => taken.has(id))

  const due: DueHeat[] = []
  for (const { id, table: slot } of draw.heats) {
    if (slot === null || atTables.has(id)) continue
    const heat = [id, ...queue].find(canSit)
    if (heat === undefined) continue
    if (heat !== id) draw = withTableGiven(draw, heat, slot)
    const playerIds = players.idsOf(heat)
    for (const playerId of playerIds) taken.add(playerId)
    if (players.tableToClear(heat, slot) === undefined) due.push({ heat, slot, playerIds })
  }
  return { stale, draw, due: due.sort((a, b) => a.slot - b.slot) }
}

/** Whether it is the sitting of its heat as that now stands. */
export function isCurrent(
  sitting: SeatedSitting,
  tournament: Tournament,
  players: HeatPlayers,
): boolean {
  const state = sitting.heat && progressOf(tournament)[sitting.heat.heat]
  if (!state) return false
  if (sitting.matchId) return state.status === 'playing' && state.play?.resultId === sitting.matchId
  return (
    !sitting.finished &&
    state.status === 'ready' &&
    state.heat.table === sitting.heat?.slot &&
    hasJust(sitting, players.idsOf(state.heat.id))
  )
}

/** A match that plays on after its end takes its slot back from a heat that has yet to sit down. */
function withSlotsKept(
  tournament: Tournament,
  seated: SeatedSitting[],
  atTables: Set<number | undefined>,
): Tournament {
  const { tables } = capacityOf(tournament.setup)
  return seated.reduce((draw, { heat, matchId }) => {
    if (!matchId || !heat?.slot || heat.slot > tables) return draw
    const holder = draw.heats.find(({ table }) => table === heat.slot)
    return holder && atTables.has(holder.id) ? draw : withTableGiven(draw, heat.heat, heat.slot)
  }, tournament)
}
