import { refuse } from '@shared/base/refusal'
import { gameNamed } from '@shared/games/titles'
import { meetingsOn, weighMeetings } from '@shared/league/meetings'
import { tablesOf, withShortTables, type Place, type SeatedRound } from '@shared/league/rounds'
import { seatsFor, splitOf } from '@shared/league/split'
import { tableForLatecomer } from '@shared/seating/planner'
import { withWorker, type StartWorker } from '../../platform/workers'
import type { Context, HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { tonightsSeason, type League } from '../league'
import {
  attendee,
  changeSession,
  leaveTable,
  savePlaces,
  sessionNow,
  type SessionState,
} from '../sessions'
import type { SeatingWork } from './worker'

export interface SeatingNeeds extends Basics {
  league: League
  startPlanner: StartWorker<SeatingWork>
}

export const seatingCommands: HandlersOf<SeatingNeeds, 'seating'> = {
  async 'seating.draw'(context, { round: number, size, without, ...choice }) {
    const { store, world, league, startPlanner } = context
    const game = choice.game === undefined ? null : gameNamed(choice.game)
    const asked = sessionNow(context)
    checkCanDraw(asked, number)
    const playerIds = asked.present.map(({ id }) => id).filter((id) => !without.includes(id))
    const sizes = splitOf(playerIds.length, { size, game })
    const season = tonightsSeason(context)
    const draw = {
      playerIds,
      sizes,
      seed: world.newSeed(),
      tonight: asked.occasions(number),
      shortTurns: store.seating.shortTurns(season, asked.id, number),
      season: await league.ask('meetings', season, playerIds),
    }
    const tables = await withWorker(startPlanner, (worker) => worker.call('draw', draw))

    // The evening has gone on while the planner worked.
    const session = sameSession(context, asked)
    checkCanDraw(session, number)
    const here = new Set(session.present.map(({ id }) => id))
    const places = tables.flatMap((table, index) =>
      table.filter((id) => here.has(id)).map((id) => newPlace(id, index + 1)),
    )
    const seatedAt = store.sessions.nextMoment(session.id, world.now())
    const round = { number, seatedAt, size, game, places: withShortTables(places) }
    return changeSession(context, session.id, () => store.seating.save(session.id, round))
  },

  'seating.cancel'(context, { round }) {
    const session = sessionNow(context)
    if (latestRound(session).number !== round) refuseStale()
    checkCanDraw(session, round)
    const sessionId = session.id
    return changeSession(context, sessionId, () => context.store.seating.delete(sessionId, round))
  },

  async 'seating.seat'(context, { playerIds, table }) {
    const ids = [...new Set(playerIds)]
    if (table === undefined) return seatLatecomers(context, ids)
    return rearrange(context, sessionNow(context), ids, (round) => {
      const last = Math.max(0, ...round.places.map((place) => place.table))
      if (table !== 'new' && table > last) refuse('no-such-table', `There is no table ${table}.`)
      const number = table === 'new' ? last + 1 : table
      return ids.reduce((places, id) => seatedAt(places, id, number), round.places)
    })
  },

  'seating.swap': (context, { playerIds: [one, other] }) =>
    rearrange(context, sessionNow(context), [one, other], ({ places }) => {
      const theirs = (id: string): Place | undefined => places.find((each) => each.playerId === id)
      return places.map((place) => {
        if (place.playerId !== one && place.playerId !== other) return place
        const playerId = place.playerId === one ? other : one
        return { ...place, playerId, short: theirs(playerId)?.short ?? false }
      })
    }),

  'seating.unseat'(context, { playerId }) {
    const session = sessionNow(context)
    attendee(context, session, playerId)
    return changeSession(context, session.id, () => leaveTable(context, session, playerId))
  },
}

async function seatLatecomers(context: Context<SeatingNeeds>, latecomers: string[]): Promise<null> {
  const asked = sessionNow(context)
  const known = asked.present.map(({ id }) => id)
  const season = await context.league.ask('meetings', tonightsSeason(context), known)
  const session = sameSession(context, asked)

  return rearrange(context, session, latecomers, (round) => {
    const met = weighMeetings(season, meetingsOn(session.occasions(round.number), known))
    return latecomers.reduce((places, id) => {
      const taken = places.filter(({ gone }) => !gone)
      if (taken.some(({ playerId }) => playerId === id)) return places
      const tables = tablesOf(round.number, taken)
      const seats = tables.map(({ playerIds }) => playerIds.map((each) => known.indexOf(each)))
      const best = tableForLatecomer(seats, met[known.indexOf(id)] ?? [], seatsFor(round).max)
      const table = best === null ? undefined : tables[best]
      if (table) return seatedAt(places, id, table.number)
      const { name } = attendee(context, session, id)
      refuse('tables-full', `No table has room for ${name}. Press their name to open a new one.`)
    }, round.places)
  })
}

/** Changes the places of the latest round, for the sake of players who must all be present. */
function rearrange(
  context: Context<SeatingNeeds>,
  session: SessionState,
  playerIds: string[],
  arrange: (round: SeatedRound) => Place[],
): null {
  const round = latestRound(session)
  for (const id of playerIds) {
    const { name, goneHome } = attendee(context, session, id)
    if (goneHome) refuse('not-here', `${name} has gone home. Check them in again first.`)
  }
  const places = arrange(round)
  return changeSession(context, session.id, () => savePlaces(context, session, round, places))
}

function seatedAt(places: Place[], playerId: string, table: number): Place[] {
  const before = places.find((place) => place.playerId === playerId)
  const place = { ...newPlace(playerId, table), short: before?.short ?? false }
  return [...places.filter((other) => other !== before), place]
}

function newPlace(playerId: string, table: number): Place {
  return { playerId, table, short: false, gone: false }
}

function checkCanDraw(session: SessionState, number: number): void {
  const latest = session.rounds.at(-1)
  if (number === (latest?.number ?? 0) + 1) return
  if (number !== latest?.number) refuseStale()
  if (session.hasPlayed(latest)) {
    refuse('round-played', `Round ${number} is being played. Move people, or seat the next round.`)
  }
}

function latestRound({ rounds }: SessionState): SeatedRound {
  return rounds.at(-1) ?? refuse('not-seated', 'Nobody has a table yet. Seat tonight first.')
}

function sameSession(context: Context<SeatingNeeds>, asked: SessionState): SessionState {
  const session = sessionNow(context)
  return session.id === asked.id ? session : refuseStale()
}

function refuseStale(): never {
  refuse('stale', 'The tables changed before that arrived. Look at them and try again.')
}
