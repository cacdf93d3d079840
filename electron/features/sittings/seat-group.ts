import { isGameId } from '@shared/games/registry'
import { gameKey } from '@shared/games/titles'
import type { Named } from '@shared/league/ledger'
import type { Context } from '../../server/pages'
import { playersAt, type NewSitting, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { checkOpen, FreeTables } from './free-tables'
import { freeLeftOvers, leftOvers } from './left-overs'
import { askToInterrupt, leave, release, sittingsOf } from './making-way'

export interface Group extends Omit<NewSitting, 'firstId' | 'round' | 'startedAt'> {
  playerIds: string[]
  /** Left out, they stay where they are together, or a table is found. */
  tableId?: number
}

/**
 * The one way to a table for a group that the host has named. It asks before it interrupts a game.
 * Gives the table's id. Call it within a transaction.
 */
export function seatGroup(context: Context<Basics>, group: Group): number {
  const { store, world, sender } = context
  const { id, playerIds } = group
  const wanted = sender.role === 'table' ? (sender.tableId.value ?? undefined) : group.tableId
  if (wanted !== undefined) checkOpen(context, wanted)

  // This may be the evening's first game, and last week's must not cost it a second table.
  freeLeftOvers(store, leftOvers(context))
  const from = sittingsOf(store, playerIds)
  const there = wanted ? store.sittings.at(wanted) : from.find((each) => hasJust(each, playerIds))
  const own = there && from.includes(there) ? there : undefined
  // A tablet cannot drop the result that a game from the shelf still owes.
  const meant = sender.role === 'table' && own?.game && !isGameId(own.game) ? undefined : wanted
  const isScored = own && store.scoreSheets.isBegunAt(own.id)
  const waiting =
    own && !isScored && wasWaitingFor(own, { ...group, tableId: meant }) ? own : undefined
  const disturbed = [...new Set([...(there ? [there] : []), ...from])]
  askToInterrupt(
    context,
    disturbed.filter((sitting) => sitting !== waiting),
    playerIds,
  )

  if (waiting) store.sittings.leave(waiting.id, { owesResult: false })
  else if (there) leave(store, there)
  release(store, playerIds)
  const tableId = wanted ?? own?.tableId ?? findTable(context, from, playerIds)

  const playsOn = own && !own.heat && !group.heat && own.sessionId === group.sessionId
  const run = playsOn ? { firstId: own.firstId, round: own.round } : {}
  if (store.sittings.byId(id)) store.sittings.restartClock(id, world.now())
  else store.sittings.add({ ...group, ...run, startedAt: world.now() })
  store.sittings.seat(id, tableId, playerIds)
  return tableId
}

export function hasJust(sitting: SeatedSitting, playerIds: string[]): boolean {
  return areJust(playersAt(sitting), playerIds)
}

export function areJust(players: Named[], playerIds: string[]): boolean {
  return players.length === playerIds.length && players.every(({ id }) => playerIds.includes(id))
}

/** Whether they had only sat down, and this is the game that they are getting on with. */
function wasWaitingFor(sitting: SeatedSitting, group: Group): boolean {
  const { matchId, heat, game } = sitting
  if (matchId !== null) return false
  if (heat) return heat.tournamentId === group.heat?.tournamentId && heat.heat === group.heat.heat
  if (game === null) return true
  const players = playersAt(sitting)
  const staying = players.filter(({ id }) => group.playerIds.includes(id))
  // With most of them left out, it is another group that wants their table.
  if (staying.length <= players.length / 2) return false
  return group.tableId !== undefined || gameKey(game) === gameKey(group.game ?? '')
}

/**
 * A pin comes first, and then the one that they have just left. A venue with one table gets no second
 * while that is done with.
 */
function findTable(basics: Basics, from: SeatedSitting[], playerIds: string[]): number {
  const { store } = basics
  const free = new FreeTables(basics)
  const seatsThem = (id: number): boolean =>
    (store.tables.byId(id)?.seats ?? Infinity) >= playerIds.length
  const known =
    free.pinnedFor(playerIds) ??
    from.find(({ tableId }) => seatsThem(tableId) && free.claim(tableId))?.tableId ??
    free.existingFor(playerIds.length)
  if (known !== undefined) return known
  const [only] = store.sittings.seated()
  if (store.tables.all().length > 1 || !only?.finished || !seatsThem(only.tableId)) {
    return free.take(playerIds.length)
  }
  leave(store, only)
  return only.tableId
}
