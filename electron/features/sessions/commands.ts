import { refuse } from '@shared/base/refusal'
import type { Fields } from '@shared/protocol/commands'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { listedPlayer, playerNamed } from '../players'
import { freeEmptyTables, leave, markShortTables, takeBack } from '../sittings'
import { attendee, changeSession, openSession, refuseEnded, sessionNow } from './tonight'

export const sessionCommands: HandlersOf<Basics, 'session'> = {
  'session.start'({ store, world }) {
    const current = store.sessions.current(world.now())
    if (!current || current.ended) store.sessions.start(world.newId(), world.now())
    return null
  },

  'session.cancel'(context) {
    const { store } = context
    const { id } = openSession(context)
    if (!store.sessions.isUnused(id)) {
      refuse('session-used', 'Games have been played this evening. End it instead.')
    }
    store.transaction(() => {
      store.checkIns.clear(id)
      store.sessions.delete(id)
    })
    return null
  },

  'session.end'(context) {
    const { store, world } = context
    const { id, ended } = openSession(context)
    if (!ended) {
      store.transaction(() => {
        store.sessions.setEnded(id, world.now())
        store.sessions.keepAlive(id, world.now())
        for (const sitting of store.sittings.seated()) if (sitting.matchId) leave(store, sitting)
      })
    }
    return { openMatches: store.sessions.openMatches(id).length }
  },

  'session.carry-on'(context) {
    const { id } = openSession(context)
    return changeSession(context, id, () => context.store.sessions.setEnded(id, null))
  },

  'session.regulars': ({ store, world }) => ({
    playerIds: store.checkIns.regulars(store.sessions.current(world.now())?.id ?? null),
  }),

  'session.check-in': (context, who) => checkIn(context, [who]),

  'session.check-in-all': (context, { names }) =>
    checkIn(
      context,
      names.map((name) => ({ name })),
    ),

  'session.undo-check-in'(context, { playerId }) {
    const session = sessionNow(context)
    const { name, played } = attendee(context, session, playerId)
    if (played) refuse('has-played', `${name} has played tonight. Mark them as gone home instead.`)
    return changeSession(context, session.id, () => {
      const { store } = context
      store.checkIns.delete(session.id, playerId)
      for (const { id } of session.sittings) store.sittings.removePlayer(id, playerId)
      // Their heat then gives up its table, and waits for them.
      const sitting = store.sittings.ofPlayer(playerId)
      if (sitting?.heat && !sitting.matchId) store.sittings.removePlayer(sitting.id, playerId)
      freeEmptyTables(store)
      markShortTables(store, session.id)
    })
  },

  'session.go-home'(context, { playerId }) {
    const session = sessionNow(context)
    attendee(context, session, playerId)
    return changeSession(context, session.id, () => {
      const { store } = context
      store.checkIns.set(session.id, playerId, { goneHome: true })
      // A heat waits for its entrant until they are taken out of the tournament.
      if (!store.sittings.ofPlayer(playerId)?.heat) store.sittings.getUp(playerId)
      freeEmptyTables(store)
      markShortTables(store, session.id)
    })
  },
}

function checkIn(context: Basics, people: Fields<'session.check-in'>[]): null {
  const { store, world } = context
  if (store.sessions.current(world.now())?.ended) refuseEnded()
  store.transaction(() => {
    for (const who of people) {
      const playerId = 'name' in who ? playerNamed(context, who.name) : welcomed(context, who)
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.checkIns.set(sessionId, playerId, { goneHome: false })
      takeBack(store, playerId)
    }
  })
  return null
}

function welcomed(context: Basics, { playerId }: { playerId: string }): string {
  context.store.players.welcome(listedPlayer(context, playerId).id)
  return playerId
}
