import { refuse } from '@shared/base/refusal'
import { gameNamed } from '@shared/games/titles'
import { splitOf } from '@shared/league/split'
import type { Fields } from '@shared/protocol/commands'
import { withWorker, type StartWorker } from '../../platform/workers'
import type { Round } from '../../store/sessions/seating'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { tonightsSeason, type League } from '../league'
import { changeSession, sessionNow, type SessionState } from '../sessions'
import { FreeTables, hasPlayed, leave, markShortTables, release, sittingsOf } from '../sittings'
import type { SeatingWork } from './worker'

export interface SeatingNeeds extends Basics {
  league: League
  startPlanner: StartWorker<SeatingWork>
}

type Asked = Fields<'seating.draw'>

/** Draws whoever is free onto the free tables. */
export async function drawRound(needs: SeatingNeeds, asked: Asked): Promise<null> {
  const { store, world, league, startPlanner } = needs
  const { round: number, size } = asked
  const game = asked.game === undefined ? null : gameNamed(asked.game)
  const before = sessionNow(needs)
  checkCanDraw(before, number)
  const playerIds = whoIsDrawn(store, before, asked)
  const season = tonightsSeason(needs)
  const draw = {
    playerIds,
    sizes: splitOf(playerIds.length, { size, game }),
    seed: world.newSeed(),
    tonight: before.occasions(number),
    shortTurns: store.seating.shortTurns(season, before.id, number),
    season: await league.ask('meetings', season, playerIds),
  }
  const drawn = await withWorker(startPlanner, (worker) => worker.call('draw', draw))

  // The evening has gone on while the planner worked.
  const session = sameSession(needs, before)
  checkCanDraw(session, number)
  const free = new Set(whoIsDrawn(store, session, asked))
  const groups = drawn
    .map((ids) => ids.filter((id) => free.has(id)))
    .filter((ids) => ids.length > 0)
  const round = { number, size, game, seatedAt: store.sessions.nextMoment(session.id, world.now()) }
  return changeSession(needs, session.id, () => saveRound(needs, session, round, groups))
}

/** Its players go back to the tables of the round before, where those are still free. */
export function cancelRound(basics: Basics, number: number): null {
  const { store } = basics
  const session = sessionNow(basics)
  if (session.round?.number !== number) refuseStale()
  checkCanDraw(session, number)
  return changeSession(basics, session.id, () => {
    store.sittings.deleteRound(session.id, number)
    store.seating.delete(session.id, number)
    const free = new FreeTables(basics)
    for (const sitting of session.sittings.toReversed()) {
      const ids = playersAt(sitting).flatMap(({ id }) => (session.hasGoneHome(id) ? [] : id))
      const canReturn = sitting.round === number - 1 && !sitting.matchId && ids.length > 0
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

function whoIsDrawn(
  store: Store,
  session: SessionState,
  { round, without, everybody }: Asked,
): string[] {
  const givesWay = ({ finished, matchId, heat, ...sitting }: SeatedSitting): boolean =>
    finished || (!matchId && !heat && (everybody || sitting.round === round))
  return session.present
    .map(({ id }) => id)
    .filter((id) => !without.includes(id) && sittingsOf(store, [id]).every(givesWay))
}

function saveRound(basics: Basics, session: SessionState, round: Round, groups: string[][]): void {
  const { store, world } = basics
  store.sittings.deleteRound(session.id, round.number)
  store.seating.save(session.id, round)
  const playerIds = groups.flat()
  for (const sitting of sittingsOf(store, playerIds)) if (!sitting.finished) leave(store, sitting)
  release(store, playerIds)

  const free = new FreeTables(basics)
  for (const ids of groups) {
    const id = world.newId()
    store.sittings.add({
      id,
      sessionId: session.id,
      game: round.game,
      round: round.number,
      startedAt: world.now(),
    })
    store.sittings.seat(id, free.take(ids.length), ids)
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
