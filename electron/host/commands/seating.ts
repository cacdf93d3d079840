import { refuse } from '@shared/engine/refusal'
import { gameNamed } from '@shared/games/titles'
import { meetingsOn, weighMeetings } from '@shared/league/meetings'
import { tablesOf, withShortTables, type Place, type SeatedRound } from '@shared/league/rounds'
import { seatsFor, splitOf } from '@shared/league/split'
import { tableForLatecomer } from '@shared/tournament/seating/planner'
import { withService } from '../../work/hire'
import { tonightsSeason } from '../evening-view'
import type { Night } from '../night'
import { leaveTable, savePlaces } from '../places'
import type { Context, HandlersOf } from './handler'
import { attendee, changeNight, nightNow } from './sessions'

export const seatingCommands: HandlersOf<'seating'> = {
  async 'seating.draw'(context, { round: number, size, without, ...choice }) {
    const { store, world, league, hire } = context
    const game = choice.game === undefined ? null : gameNamed(choice.game)
    const asked = nightNow(context)
    checkCanDraw(asked, number)
    const playerIds = asked.present.map(({ id }) => id).filter((id) => !without.includes(id))
    const sizes = splitOf(playerIds.length, { size, game })
    const season = tonightsSeason(context)
    const draw = {
      playerIds,
      sizes,
      seed: world.newSeed(),
      tonight: asked.occasions(number),
      shortTurns: store.seating.shortTurns(season, asked.sessionId, number),
      season: await league.ask('meetings', season, playerIds),
    }
    const tables = await withService(hire, 'seating', (desk) => desk.call('draw', draw))

    // The evening has gone on while the planner worked.
    const night = sameNight(context, asked)
    checkCanDraw(night, number)
    const here = new Set(night.present.map(({ id }) => id))
    const places = tables.flatMap((table, index) =>
      table.filter((id) => here.has(id)).map((id) => newPlace(id, index + 1)),
    )
    const seatedAt = store.sessions.nextMoment(night.sessionId, world.now())
    const round = { number, seatedAt, size, game, places: withShortTables(places) }
    return changeNight(context, night.sessionId, () => store.seating.save(night.sessionId, round))
  },

  'seating.cancel'(context, { round }) {
    const night = nightNow(context)
    if (latestRound(night).number !== round) refuseStale()
    checkCanDraw(night, round)
    const { sessionId } = night
    return changeNight(context, sessionId, () => context.store.seating.delete(sessionId, round))
  },

  async 'seating.seat'(context, { playerIds, table }) {
    const ids = [...new Set(playerIds)]
    if (table === undefined) return seatLatecomers(context, ids)
    return rearrange(context, nightNow(context), ids, (round) => {
      const last = Math.max(0, ...round.places.map((place) => place.table))
      if (table !== 'new' && table > last) refuse('no-such-table', `There is no table ${table}.`)
      const number = table === 'new' ? last + 1 : table
      return ids.reduce((places, id) => seatedAt(places, id, number), round.places)
    })
  },

  'seating.swap': (context, { playerIds: [one, other] }) =>
    rearrange(context, nightNow(context), [one, other], ({ places }) => {
      const theirs = (id: string): Place | undefined => places.find((each) => each.playerId === id)
      return places.map((place) => {
        if (place.playerId !== one && place.playerId !== other) return place
        const playerId = place.playerId === one ? other : one
        return { ...place, playerId, short: theirs(playerId)?.short ?? false }
      })
    }),

  'seating.unseat'(context, { playerId }) {
    const night = nightNow(context)
    attendee(context, night, playerId)
    return changeNight(context, night.sessionId, () => leaveTable(context, night, playerId))
  },
}

async function seatLatecomers(context: Context, latecomers: string[]): Promise<null> {
  const asked = nightNow(context)
  const known = asked.present.map(({ id }) => id)
  const season = await context.league.ask('meetings', tonightsSeason(context), known)
  const night = sameNight(context, asked)

  return rearrange(context, night, latecomers, (round) => {
    const met = weighMeetings(season, meetingsOn(night.occasions(round.number), known))
    return latecomers.reduce((places, id) => {
      const taken = places.filter(({ gone }) => !gone)
      if (taken.some(({ playerId }) => playerId === id)) return places
      const tables = tablesOf(round.number, taken)
      const seats = tables.map(({ playerIds }) => playerIds.map((each) => known.indexOf(each)))
      const best = tableForLatecomer(seats, met[known.indexOf(id)] ?? [], seatsFor(round).max)
      const table = best === null ? undefined : tables[best]
      if (table) return seatedAt(places, id, table.number)
      const { name } = attendee(context, night, id)
      refuse('tables-full', `No table has room for ${name}. Press their name to open a new one.`)
    }, round.places)
  })
}

/** Changes the places of the latest round, for the sake of players who must all be present. */
function rearrange(
  context: Context,
  night: Night,
  playerIds: string[],
  arrange: (round: SeatedRound) => Place[],
): null {
  const round = latestRound(night)
  for (const id of playerIds) {
    const { name, goneHome } = attendee(context, night, id)
    if (goneHome) refuse('not-here', `${name} has gone home. Check them in again first.`)
  }
  const places = arrange(round)
  return changeNight(context, night.sessionId, () => savePlaces(context, night, round, places))
}

function seatedAt(places: Place[], playerId: string, table: number): Place[] {
  const before = places.find((place) => place.playerId === playerId)
  const place = { ...newPlace(playerId, table), short: before?.short ?? false }
  return [...places.filter((other) => other !== before), place]
}

function newPlace(playerId: string, table: number): Place {
  return { playerId, table, short: false, gone: false }
}

function checkCanDraw(night: Night, number: number): void {
  const latest = night.rounds.at(-1)
  if (number === (latest?.number ?? 0) + 1) return
  if (number !== latest?.number) refuseStale()
  if (night.hasPlayed(latest)) {
    refuse('round-played', `Round ${number} is being played. Move people, or seat the next round.`)
  }
}

function latestRound({ rounds }: Night): SeatedRound {
  return rounds.at(-1) ?? refuse('not-seated', 'Nobody has a table yet. Seat tonight first.')
}

function sameNight(context: Context, asked: Night): Night {
  const night = nightNow(context)
  return night.sessionId === asked.sessionId ? night : refuseStale()
}

function refuseStale(): never {
  refuse('stale', 'The tables changed before that arrived. Look at them and try again.')
}
