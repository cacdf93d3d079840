import type { HeatView } from '@shared/protocol/tournaments'
import { capacityOf } from '@shared/tournament/queue'
import type { Basics } from '../basics'
import { isCurrent } from './heat-plan'
import { HeatPlayers } from './heat-players'
import { isTonights } from './lookup'

/** A tournament's heats with the venue's tables in place of their slots, and with whom they wait for. */
export function atVenueTables(basics: Basics, tournamentId: string, heats: HeatView[]): HeatView[] {
  const tournament = basics.store.tournaments.byId(tournamentId)?.running
  if (!tournament) return heats
  const takesTables = isTonights(basics, tournamentId)
  const { screens } = capacityOf(tournament.setup)
  const players = new HeatPlayers(basics, tournamentId, tournament)
  const seated = players.sittings.filter((sitting) => isCurrent(sitting, tournament, players))
  const tableOf = new Map(seated.map(({ heat, tableId }) => [heat?.heat, tableId]))
  const placed = (table: number | null = null): Pick<HeatView, 'table' | 'tableName'> => ({
    table,
    tableName: table === null ? null : basics.store.tables.nameOf(table),
  })

  const placedHeats = heats.map((heat): HeatView => {
    const { id, status, table: slot } = heat
    if (status !== 'ready' && status !== 'playing') return heat
    const atScreen = slot !== null && slot <= screens
    if (tableOf.has(id) || status === 'playing' || !takesTables) {
      return { ...heat, ...placed(tableOf.get(id)), atScreen }
    }

    const heldBy = players.awaitedBy(id).filter(({ tableId }) => slot !== null || tableId === null)
    if (slot === null && heldBy.length === 0) return heat
    const dueAt = heldBy.length > 0 ? null : players.tableToClear(id, slot)
    return { ...heat, ...placed(dueAt), atScreen, heldBy, crowdedOut: dueAt === undefined }
  })
  return withCrowdedOutFirst(placedHeats)
}

/** Those that only lack a table lead the queue. */
function withCrowdedOutFirst(heats: HeatView[]): HeatView[] {
  const first = heats.filter(({ crowdedOut }) => crowdedOut)
  if (first.length === 0) return heats
  return heats.map((heat) => {
    if (heat.crowdedOut) return { ...heat, turn: first.indexOf(heat) + 1 }
    return heat.turn === null ? heat : { ...heat, turn: heat.turn + first.length }
  })
}
