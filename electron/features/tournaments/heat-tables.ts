import { at } from '@shared/base/seats'
import type { Reply } from '@shared/protocol/messages'
import { capacityOf } from '@shared/tournament/queue'
import { saveIfPossible } from '../../platform/faults'
import type { Basics } from '../basics'
import { FreeTables, isClosed, leave, release } from '../sittings'
import { planHeats, type DueHeat } from './heat-plan'
import { HeatPlayers } from './heat-players'
import { tonightsTournament, type TonightsTournament } from './lookup'

export interface HeatNeeds extends Basics {
  /** The tables that have a tablet or a screen of their own. */
  withDisplays: () => number[]
}

/** A reaction. If this is not saved, the next time comes to the same end. */
export function followDraw(needs: HeatNeeds): void {
  const catchUp = workToDo(needs)
  if (catchUp) saveIfPossible(() => needs.store.transaction(catchUp))
}

/** Frees the tables of heats that are over, and seats those that are due. Call it within a transaction. */
export function seatHeats(needs: HeatNeeds): void {
  workToDo(needs)?.()
}

function workToDo(needs: HeatNeeds): (() => void) | null {
  const { store } = needs
  const tonights = tonightsTournament(needs)
  const others = store.sittings
    .seated()
    .filter(({ heat, matchId }) => heat && !matchId && heat.tournamentId !== tonights?.id)
  if (others.length > 0) {
    return () => {
      for (const sitting of others) leave(store, sitting)
      seatHeats(needs)
    }
  }
  if (!tonights) return null

  const { id, running } = tonights
  const { stale, draw, due } = planHeats(running, new HeatPlayers(needs, id, running))
  if (stale.length + due.length === 0 && draw === running) return null
  return () => {
    for (const sitting of stale) leave(store, sitting)
    if (draw !== running) store.tournaments.save(id, running, draw)
    seat(needs, tonights, due)
  }
}

function seat(needs: HeatNeeds, tournament: TonightsTournament, due: DueHeat[]): void {
  const { store, world } = needs
  const { id: tournamentId, sessionId, setup } = tournament
  // A dealt heat's last scores stay up while its winners move on.
  const elsewhere = due
    .flatMap(({ playerIds }) => playerIds)
    .filter((id) => !store.sittings.ofPlayer(id)?.heat)
  release(store, elsewhere)
  const tableIds = tablesFor(needs, tournament, due)
  for (const [index, { heat, slot, playerIds }] of due.entries()) {
    const id = world.newId()
    store.sittings.add({
      ...{ id, sessionId, game: setup.game, startedAt: world.now() },
      heat: { tournamentId, heat, slot },
    })
    store.sittings.seat(id, at(tableIds, index), playerIds)
  }
}

/** Pins come first, and then each preference is granted to all the heats before the next is to any. */
function tablesFor(needs: HeatNeeds, tournament: TonightsTournament, due: DueHeat[]): number[] {
  const { store, withDisplays } = needs
  const { id, sessionId, setup, running } = tournament
  const preferences: ((heat: DueHeat) => (number | undefined)[])[] = [
    ({ slot }) => [store.sittings.tableOfSlot(sessionId, id, slot)],
    ({ slot }) => (slot <= capacityOf(setup).screens ? withDisplays() : []),
    ({ slot }) => [slot],
  ]
  const { reserved } = new HeatPlayers(needs, id, running)
  const highest = store.tables.all().at(-1)?.id ?? 0
  const free = new FreeTables(needs)
  const canTake = (tableId: number | undefined, { playerIds }: DueHeat): boolean => {
    if (tableId === undefined || reserved.includes(tableId)) return false
    const table = store.tables.byId(tableId)
    const suits = table ? (table.seats ?? Infinity) >= playerIds.length : tableId > highest
    return suits && free.claim(tableId)
  }
  const chosen = new Map(due.map((heat) => [heat, free.pinnedFor(heat.playerIds)]))
  for (const preferred of preferences) {
    for (const heat of due.filter((each) => chosen.get(each) === undefined)) {
      chosen.set(
        heat,
        preferred(heat).find((tableId) => canTake(tableId, heat)),
      )
    }
  }
  return due.map((heat) => chosen.get(heat) ?? free.take(heat.playerIds.length))
}

/** What a new tournament counts on. A venue that has only ever needed one table says nothing of them. */
export function usualVenue(needs: HeatNeeds): Reply<'tournament.venue'> {
  const { store, withDisplays } = needs
  const open = store.tables.all().filter((table) => !isClosed(needs, table))
  const free = open.filter(({ id }) => store.sittings.at(id)?.finished ?? true)
  const usable = free.length > 0 ? free : open
  const displays = withDisplays()
  return {
    tables: open.length > 1 ? usable.length : null,
    screens: Math.max(1, usable.filter(({ id }) => displays.includes(id)).length),
  }
}
