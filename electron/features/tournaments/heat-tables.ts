import type { HeatView } from '@shared/protocol/tournaments'
import { saveIfPossible } from '../../platform/faults'
import type { Store } from '../../store/store'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { FreeTables, hasJust, isInPlay, leave, release, sittingsOf } from '../sittings'
import { openTournament } from './lookup'
import { progressView } from './progress-view'

/*
 * A tournament counts its own tables from 1, which are its slots. A heat that has a slot gets one of
 * the venue's tables once its players are free, and the slot keeps that table while it can.
 */

interface Due {
  heat: number
  slot: number
  playerIds: string[]
}

/** A reaction. If this is not saved, the next time comes to the same end. */
export function followDraw(basics: Basics): void {
  const { stale, unseated } = differences(basics)
  if (stale.length + unseated.length > 0) {
    saveIfPossible(() => basics.store.transaction(() => seatHeats(basics)))
  }
}

/** Frees the tables of heats that are over, and seats those that are due. Call it within a transaction. */
export function seatHeats(basics: Basics): void {
  const { store, world } = basics
  const { stale, unseated } = differences(basics)
  for (const sitting of stale) leave(store, sitting)
  const [tournament, session] = [openTournament(store), store.sessions.current(world.now())]
  if (!tournament || !session) return

  // A dealt heat's last scores stay up while its winners move on.
  const elsewhere = unseated
    .flatMap(({ playerIds }) => playerIds)
    .filter((id) => !store.sittings.ofPlayer(id)?.heat)
  release(store, elsewhere)
  const free = new FreeTables(basics)
  const usual = unseated.map(
    ({ slot }) => store.sittings.tableOfSlot(session.id, tournament.id, slot) ?? slot,
  )
  const kept = usual.map((tableId) => (free.claim(tableId) ? tableId : undefined))
  for (const [index, { heat, slot, playerIds }] of unseated.entries()) {
    const id = world.newId()
    store.sittings.add({
      ...{ id, sessionId: session.id, game: tournament.setup.game, startedAt: world.now() },
      heat: { tournamentId: tournament.id, heat, slot },
    })
    store.sittings.seat(id, kept[index] ?? free.take(playerIds.length), playerIds)
  }
}

/** The open tournament's heats, at the venue's tables in place of their slots. */
export function atVenueTables(basics: Basics, tournamentId: string, heats: HeatView[]): HeatView[] {
  const { store, world } = basics
  if (!store.sessions.current(world.now())) return heats
  const own = sittingsFor(store, tournamentId)
  const ofHeat = new Map(
    own.flatMap(({ heat, finished, tableId }) => (finished ? [] : [[heat?.heat, tableId]])),
  )
  const clearing = slotsBeingCleared(own)
  return heats.map((heat) => {
    if (heat.table === null && heat.status !== 'playing') return heat
    const table = ofHeat.get(heat.id) ?? clearing.get(heat.table) ?? null
    return table === heat.table ? heat : { ...heat, table }
  })
}

function differences(basics: Basics): { stale: SeatedSitting[]; unseated: Due[] } {
  const { store } = basics
  const tournamentId = openTournament(store)?.id ?? ''
  const due = new Map(heatsDue(basics).map((each) => [each.heat, each]))
  const stale = store.sittings.seated().filter((sitting) => {
    if (!sitting.heat || sitting.matchId) return false
    const wanted =
      sitting.heat.tournamentId === tournamentId ? due.get(sitting.heat.heat) : undefined
    const stands =
      wanted?.slot === sitting.heat.slot && !sitting.finished && hasJust(sitting, wanted.playerIds)
    if (stands) due.delete(wanted.heat)
    return !stands
  })
  const clearing = slotsBeingCleared(sittingsFor(store, tournamentId))
  const isFree = (sitting: SeatedSitting): boolean =>
    stale.includes(sitting) || !isInPlay(basics, sitting)
  const taken = new Set<string>()
  const unseated = [...due.values()].filter(({ slot, playerIds }) => {
    const canSit = !clearing.has(slot) && sittingsOf(store, playerIds).every(isFree)
    return (
      canSit && !playerIds.some((id) => taken.has(id)) && playerIds.every((id) => taken.add(id))
    )
  })
  return { stale, unseated: unseated.sort((a, b) => a.slot - b.slot) }
}

function heatsDue({ store, world }: Basics): Due[] {
  const tournament = openTournament(store)
  if (!tournament?.running || !store.sessions.current(world.now())) return []
  const entrants = store.entrants.of(tournament.id)
  return progressView(tournament.running).heats.flatMap(({ id, status, table, seats }) => {
    if (status !== 'ready' || table === null) return []
    const playerIds = seats
      .flatMap(({ entrant, gone }) =>
        entrant === null || gone ? [] : (entrants[entrant]?.players ?? []),
      )
      .flatMap((player) => (store.players.byId(player.id)?.status === 'erased' ? [] : player.id))
    return { heat: id, slot: table, playerIds }
  })
}

function sittingsFor(store: Store, tournamentId: string): SeatedSitting[] {
  return store.sittings.seated().filter(({ heat }) => heat?.tournamentId === tournamentId)
}

/** A dealt heat that has finished keeps its table until the host moves on. The slot's next heat is due there. */
function slotsBeingCleared(own: SeatedSitting[]): Map<number | null | undefined, number> {
  return new Map(
    own.flatMap(({ heat, matchId, finished, tableId }) =>
      matchId && finished && heat?.slot ? [[heat.slot, tableId]] : [],
    ),
  )
}
