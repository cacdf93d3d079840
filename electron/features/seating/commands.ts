import { refuse } from '@shared/base/refusal'
import type { Context, HandlersOf } from '../../server/pages'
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
import { isOpenToAll, joinTables } from './latecomers'
import { askToDropReports } from './reported'

type Seating = Context<SeatingNeeds>

export const seatingCommands: HandlersOf<SeatingNeeds, 'seating'> = {
  'seating.draw': drawRound,

  'seating.cancel': (context, { round }) => cancelRound(context, round),

  'seating.seat'(context, { playerIds, table }) {
    const ids = [...new Set(playerIds)]
    if (table === undefined) return seatLatecomers(context, ids)
    const session = sessionNow(context)
    return rearrange(context, session, ids, () => {
      const sittingId = sittingToJoin(context, session, table, ids)
      for (const id of ids) move(context, id, sittingId)
    })
  },

  'seating.swap': (context, { playerIds }) =>
    rearrange(context, sessionNow(context), playerIds, () => {
      const { sittings } = context.store
      const [one, other] = playerIds.map((id) => sittings.ofPlayer(id))
      if (one !== other) askToDropReports(context, sittingsOf(context.store, playerIds))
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
  const waiting = latecomers.filter((id) => !store.sittings.ofPlayer(id))
  return rearrange(context, session, waiting, () => {
    const named = waiting.map((id) => attendee(context, session, id))
    joinTables(store, session, named, { known, season })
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
  playerIds: string[],
): string {
  const { store, world } = context
  const tableId = table === 'new' ? new FreeTables(context).takeFor(playerIds) : table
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
