import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { freePlayers, freeSplit, type RoomNow } from '@shared/league/free-split'
import type { Fields } from '@shared/protocol/commands'
import { seatWishes } from '@shared/seating/wishes'
import { withWorker, type StartWorker } from '../../platform/workers'
import type { Context } from '../../server/pages'
import type { Round } from '../../store/sessions/seating'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { tonightsSeason, type League } from '../league'
import { changeSession, sessionNow, type SessionState } from '../sessions'
import {
  FreeTables,
  hasPlayed,
  leave,
  markShortTables,
  release,
  sittingsOf,
  tablesView,
  isAwaited,
} from '../sittings'
import { askToDropReports } from './reported'
import type { SeatingWork } from './worker'

export interface SeatingNeeds extends Basics {
  league: League
  startPlanner: StartWorker<SeatingWork>
}

type Asked = Fields<'seating.draw'>

interface Group {
  tableId: number
  ids: string[]
}

/** Draws whoever is free onto the free tables. */
export async function drawRound(needs: Context<SeatingNeeds>, asked: Asked): Promise<null> {
  const { store, world, league, startPlanner } = needs
  const { round: number, size } = asked
  const before = sessionNow(needs)
  checkCanDraw(before, number)
  const split = freeSplit(roomNow(needs, before), asked)
  const playerIds = split.players.map(({ id }) => id)
  const tableIds = split.tables.map(({ id }) => id)
  const season = tonightsSeason(needs)
  const draw = {
    playerIds,
    sizes: split.tables.map((table) => table.size),
    wishes: seatWishes(store.wishes.all(), playerIds, tableIds),
    seed: world.newSeed(),
    tonight: before.occasions(number),
    shortTurns: store.seating.shortTurns(season, before.id, number),
    season: await league.ask('meetings', season, playerIds),
  }
  const drawn = await withWorker(startPlanner, (worker) => worker.call('draw', draw))

  // The evening has gone on while the planner worked.
  const session = sameSession(needs, before)
  checkCanDraw(session, number)
  askToDropReports(needs, sittingsIn(session, number))
  const free = new Set(freePlayers(roomNow(needs, session), asked).map(({ id }) => id))
  const groups = drawn
    .map((ids, index) => ({ tableId: at(tableIds, index), ids: ids.filter((id) => free.has(id)) }))
    .filter(({ ids }) => ids.length > 0)
  if (groups.length === 0) refuseStale()
  const game = asked.game === undefined ? null : store.games.library().gameNamed(asked.game)
  const round = { number, size, game, seatedAt: store.sessions.nextMoment(session.id, world.now()) }
  return changeSession(needs, session.id, () => saveRound(needs, session, round, groups))
}

/** Its players go back to the tables that it took them from, where those are still free. */
export function cancelRound(basics: Context<Basics>, number: number): null {
  const { store } = basics
  const session = sessionNow(basics)
  if (session.round?.number !== number) refuseStale()
  checkCanDraw(session, number)
  askToDropReports(basics, sittingsIn(session, number))
  return changeSession(basics, session.id, () => {
    const drawn = sittingsIn(session, number).flatMap(playersAt)
    store.sittings.deleteRound(session.id, number)
    store.seating.delete(session.id, number)
    const free = new FreeTables(basics)
    for (const sitting of session.sittings.toReversed()) {
      const ids = playersAt(sitting).flatMap(({ id }) => (session.hasGoneHome(id) ? [] : id))
      const wasLeft = (sitting.round === number - 1 && !sitting.matchId) || isAwaited(sitting)
      const canReturn = wasLeft && drawn.some(({ id }) => ids.includes(id))
      if (canReturn && sittingsOf(store, ids).length === 0 && free.claim(sitting.tableId)) {
        store.sittings.seat(sitting.id, sitting.tableId, ids)
      }
    }
  })
}

export function sameSession(basics: Basics, asked: SessionState): SessionState {
  const session = sessionNow(basics)
  return session.id === asked.id ? session : refuseStale()
}

function sittingsIn({ sittings }: SessionState, number: number): SeatedSitting[] {
  return sittings.filter(({ round }) => round === number)
}

function roomNow(basics: Basics, { present }: SessionState): RoomNow {
  return { present, tables: tablesView(basics).tables, pins: basics.store.wishes.all().pins }
}

function saveRound(basics: Basics, session: SessionState, round: Round, groups: Group[]): void {
  const { store, world } = basics
  store.sittings.deleteRound(session.id, round.number)
  store.seating.save(session.id, round)
  const playerIds = groups.flatMap(({ ids }) => ids)
  for (const sitting of sittingsOf(store, playerIds)) if (!sitting.finished) leave(store, sitting)
  release(store, playerIds)

  const free = new FreeTables(basics)
  const kept = groups.map(({ tableId }) => free.claim(tableId))
  for (const [index, { tableId, ids }] of groups.entries()) {
    const id = world.newId()
    store.sittings.add({
      id,
      sessionId: session.id,
      game: round.game,
      round: round.number,
      startedAt: world.now(),
    })
    store.sittings.seat(id, kept[index] ? tableId : free.takeFor(ids), ids)
  }
  markShortTables(store, session.id)
}

function checkCanDraw({ round, sittings }: SessionState, number: number): void {
  if (number === (round?.number ?? 0) + 1) return
  if (number !== round?.number) refuseStale()
  if (hasPlayed(sittings, number)) {
    refuse('round-played', `Round ${number} is being played. Move people, or seat the next round.`)
  }
}

function refuseStale(): never {
  refuse('stale', 'The tables changed before that arrived. Look at them and try again.')
}
