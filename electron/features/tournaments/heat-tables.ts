import { at } from '@shared/base/seats'
import type { Reply } from '@shared/protocol/messages'
import { progressOf } from '@shared/tournament/progress'
import { capacityOf } from '@shared/tournament/queue'
import { saveIfPossible } from '../../platform/faults'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { FreeTables, isClosed, leave, release } from '../sittings'
import { planHeats, type DueHeat, type HeatPlan } from './heat-plan'
import { HeatPlayers } from './heat-players'
import { tonightsTournaments, type TonightsTournament } from './lookup'
import { withRoomFor } from './shared-tables'

export interface HeatNeeds extends Basics {
  /** The tables that have a tablet or a screen of their own. */
  withDisplays: () => number[]
}

/** A reaction. If this is not saved, the next time comes to the same end. */
export function followDraws(needs: HeatNeeds): void {
  const hasWork =
    strays(needs).length > 0 ||
    tonightsTournaments(needs).some((tournament) => {
      const { stale, draw, due } = planFor(needs, tournament)
      return stale.length + due.length > 0 || draw !== tournament.running
    })
  if (hasWork) saveIfPossible(() => needs.store.transaction(() => seatHeats(needs)))
}

/**
 * Frees the tables of heats that are over, and seats those that are due. Call it within a transaction.
 *
 * A heat holds nobody until it can have all its players, so two tournaments that share some never
 * wait for each other. Players and tables go to the one that is `first`, or else to one that did not
 * just have them.
 */
export function seatHeats(needs: HeatNeeds, first?: string): void {
  const { store } = needs
  for (const sitting of strays(needs)) leave(store, sitting)
  const turns = tonightsTournaments(needs).map((tournament) => {
    const plan = planFor(needs, tournament)
    for (const sitting of plan.stale) leave(store, sitting)
    // A heat whose players have changed, as after a forfeit, must not lose its table for that.
    const staying = plan.stale
      .flatMap(({ heat }) => heat?.heat ?? [])
      .filter((heat) => progressOf(tournament.running)[heat]?.status === 'ready')
    const usual = staying.length > 0 ? -1 : Math.sign(plan.stale.length)
    return { tournament, plan, staying, turn: tournament.id === first ? -2 : usual }
  })
  for (const { tournament, plan, staying } of turns.sort((a, b) => a.turn - b.turn)) {
    // Another tournament may have freed or taken its players, or a table, since.
    const { draw, due } = turns.length > 1 ? planFor(needs, tournament, staying) : plan
    if (draw !== tournament.running) store.tournaments.save(tournament.id, tournament.running, draw)
    if (due.length > 0) seat(needs, tournament, due)
  }
}

/** The tables that are held for a tournament which is not being played. A dealt match plays on. */
function strays(needs: HeatNeeds): SeatedSitting[] {
  const ids = tonightsTournaments(needs).map(({ id }) => id)
  return needs.store.sittings
    .seated()
    .filter(({ heat, matchId }) => heat && !matchId && !ids.includes(heat.tournamentId))
}

/** The `staying` heats have the first claim on a table. */
function planFor(
  needs: HeatNeeds,
  { id, running }: TonightsTournament,
  staying: number[] = [],
): HeatPlan {
  const plan = planHeats(running, new HeatPlayers(needs, id, running))
  const claim = ({ heat }: DueHeat): number => Number(staying.includes(heat))
  const due = plan.due.toSorted((a, b) => claim(b) - claim(a))
  return { ...plan, due: withRoomFor(needs, due) }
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
