import { refuse } from '@shared/base/refusal'
import { meetingsOn, weighMeetings } from '@shared/league/meetings'
import { seatsFor } from '@shared/league/split'
import { tableForLatecomer } from '@shared/seating/planner'
import type { Context, HandlersOf } from '../../server/pages'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import { tonightsSeason } from '../league'
import { attendee, changeSession, sessionNow, type SessionState } from '../sessions'
import {
  askToInterrupt,
  checkOpen,
  freeEmptyTables,
  FreeTables,
  leave,
  markShortTables,
  sittingsOf,
  takeOff,
} from '../sittings'
import { cancelRound, drawRound, sameSession, type SeatingNeeds } from './draw'

type Seating = Context<SeatingNeeds>

export const seatingCommands: HandlersOf<SeatingNeeds, 'seating'> = {
  'seating.draw': drawRound,

  'seating.cancel': (context, { round }) => cancelRound(context, round),

  'seating.seat'(context, { playerIds, table }) {
    const ids = [...new Set(playerIds)]
    if (table === undefined) return seatLatecomers(context, ids)
    const session = sessionNow(context)
    return rearrange(context, session, ids, () => {
      const sittingId = sittingToJoin(context, session, table, ids.length)
      for (const id of ids) move(context, id, sittingId)
    })
  },

  'seating.swap': (context, { playerIds }) =>
    rearrange(context, sessionNow(context), playerIds, () => {
      const { sittings } = context.store
      const places = playerIds.map((id) => {
        const sitting = sittings.ofPlayer(id)
        return sitting && { sitting, position: sittings.removePlayer(sitting.id, id) }
      })
      for (const [index, id] of playerIds.toReversed().entries()) {
        const place = places[index]
        if (place && isOpenToAll(place.sitting))
          sittings.addPlayer(place.sitting.id, id, place.position)
      }
    }),

  'seating.unseat'(context, { playerId }) {
    const { store } = context
    const session = sessionNow(context)
    attendee(context, session, playerId)
    const sitting = store.sittings.ofPlayer(playerId)
    if (sitting?.heat && !sitting.matchId) {
      refuse('in-a-heat', 'They are due in a heat. Take them out of the tournament instead.')
    }
    return changeSession(context, session.id, () => {
      if (sitting) takeOff(store, sitting, playerId)
      freeEmptyTables(store)
      markShortTables(store, session.id)
    })
  },
}

async function seatLatecomers(context: Seating, latecomers: string[]): Promise<null> {
  const { store, league } = context
  const asked = sessionNow(context)
  const known = asked.present.map(({ id }) => id)
  const season = await league.ask('meetings', tonightsSeason(context), known)
  const session = sameSession(context, asked)
  const round =
    session.round ?? refuse('not-seated', 'Nobody has a table yet. Seat everyone first.')
  const waiting = latecomers.filter((id) => !store.sittings.ofPlayer(id))

  return rearrange(context, session, waiting, () => {
    const met = weighMeetings(season, meetingsOn(session.occasions(round.number), known))
    for (const id of waiting) {
      const tables = store.sittings
        .seated()
        .filter((sitting) => sitting.round === round.number && isOpenToAll(sitting))
        .filter(
          (sitting) =>
            playersAt(sitting).length < (store.tables.byId(sitting.tableId)?.seats ?? Infinity),
        )
      const seats = tables.map((sitting) =>
        playersAt(sitting).map((each) => known.indexOf(each.id)),
      )
      const best = tableForLatecomer(seats, met[known.indexOf(id)] ?? [], seatsFor(round).max)
      const sitting = best === null ? undefined : tables[best]
      const { name } = attendee(context, session, id)
      if (!sitting)
        refuse('tables-full', `No table has room for ${name}. Press their name to open a new one.`)
      store.sittings.addPlayer(sitting.id, id)
    }
  })
}

/** Moves players, who must all be present. A match or a heat that one of them is in is interrupted. */
function rearrange(
  context: Seating,
  session: SessionState,
  playerIds: string[],
  arrange: () => void,
): null {
  const { store } = context
  for (const id of playerIds) {
    const { name, goneHome } = attendee(context, session, id)
    if (goneHome) refuse('not-here', `${name} has gone home. Check them in again first.`)
  }
  const fixed = sittingsOf(store, playerIds).filter((sitting) => !isOpenToAll(sitting))
  askToInterrupt(context, fixed, playerIds)
  return changeSession(context, session.id, () => {
    for (const sitting of fixed) leave(store, sitting)
    arrange()
    freeEmptyTables(store)
    markShortTables(store, session.id)
  })
}

/** The one at that table, or a new one there in tonight's latest round. */
function sittingToJoin(
  context: Seating,
  session: SessionState,
  table: number | 'new',
  players: number,
): string {
  const { store, world } = context
  const tableId = table === 'new' ? new FreeTables(context).take(players) : table
  checkOpen(context, tableId)
  const there = store.sittings.at(tableId)
  if (there && isOpenToAll(there)) return there.id
  if (there && !there.finished) {
    const name = store.tables.nameOf(tableId)
    refuse(
      'table-in-use',
      `${name} is in a ${there.heat ? 'heat' : 'dealt match'}. Add them there instead.`,
    )
  }
  if (there) leave(store, there)
  const { number: round = null, game = null } = session.round ?? {}
  const id = world.newId()
  store.sittings.add({ id, sessionId: session.id, game, round, startedAt: world.now() })
  store.sittings.seat(id, tableId, [])
  return id
}

function move({ store }: Seating, playerId: string, sittingId: string): void {
  const from = store.sittings.ofPlayer(playerId)
  if (from) takeOff(store, from, playerId)
  store.sittings.addPlayer(sittingId, playerId)
}

/** A dealt match and a heat say for themselves who is in them. */
function isOpenToAll({ matchId, heat }: SeatedSitting): boolean {
  return matchId === null && heat === null
}
