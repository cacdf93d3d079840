import { refuse } from '@shared/engine/refusal'
import type { Fields } from '@shared/protocol/commands'
import type { Attendee } from '@shared/protocol/evening'
import type { OpenSession } from '../../store/sessions'
import { Night } from '../night'
import { leaveTable } from '../places'
import type { Context, HandlersOf } from './handler'
import { knownPlayer, listedPlayer, playerNamed } from './players'

export const sessionCommands: HandlersOf<'session'> = {
  'session.start'({ store, world, publish }) {
    const current = store.sessions.current(world.now())
    if (!current || current.ended) store.sessions.start(world.newId(), world.now())
    publish('evening')
    return null
  },

  'session.cancel'(context) {
    const { store, publish } = context
    const { id } = sessionNow(context)
    if (!store.sessions.isUnused(id)) {
      refuse('session-used', 'Games have been played in this session. End it instead.')
    }
    store.transaction(() => {
      store.checkIns.clear(id)
      store.sessions.delete(id)
    })
    publish('evening')
    return null
  },

  'session.end'(context) {
    const { store, world, table } = context
    const { id, ended } = sessionNow(context)
    if (!ended) {
      store.transaction(() => {
        store.sessions.setEnded(id, world.now())
        store.sessions.keepAlive(id, world.now())
        store.settings.remember('matchOnTable', null)
      })
      table.show(null)
    }
    return { openMatches: store.sessions.openMatches(id).length }
  },

  'session.missing-results'({ store, world }) {
    const session = store.sessions.current(world.now())
    return { tables: session ? new Night(store, session.id).missingResults : [] }
  },

  'session.carry-on'(context) {
    const { id } = sessionNow(context)
    return changeNight(context, id, () => context.store.sessions.setEnded(id, null))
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
    const night = nightNow(context)
    const { name, played } = attendee(context, night, playerId)
    if (played) refuse('has-played', `${name} has played tonight. Mark them as gone home instead.`)
    return changeNight(context, night.sessionId, () => {
      context.store.checkIns.delete(night.sessionId, playerId)
      context.store.seating.forget(night.sessionId, playerId)
      leaveTable(context, new Night(context.store, night.sessionId), playerId)
    })
  },

  'session.go-home'(context, { playerId }) {
    const night = nightNow(context)
    attendee(context, night, playerId)
    return changeNight(context, night.sessionId, () => {
      context.store.checkIns.set(night.sessionId, playerId, { goneHome: true })
      leaveTable(context, new Night(context.store, night.sessionId), playerId)
    })
  },
}

/** The session that is going on, which must not have ended. */
export function nightNow(context: Context): Night {
  const { id, ended } = sessionNow(context)
  if (ended) refuseEnded()
  return new Night(context.store, id)
}

/** Makes a change in one transaction, as a sign that the evening is still going on. */
export function changeNight(context: Context, sessionId: string, change: () => void): null {
  const { store, world, publish } = context
  store.transaction(() => {
    change()
    store.sessions.keepAlive(sessionId, world.now())
  })
  publish('evening')
  return null
}

export function attendee(context: Context, { attendees }: Night, playerId: string): Attendee {
  return (
    attendees.find(({ id }) => id === playerId) ??
    refuse('not-here', `${knownPlayer(context, playerId).name} is not checked in.`)
  )
}

function checkIn(context: Context, people: Fields<'session.check-in'>[]): null {
  const { store, world, publish } = context
  if (store.sessions.current(world.now())?.ended) refuseEnded()
  store.transaction(() => {
    for (const who of people) {
      const playerId = 'name' in who ? playerNamed(context, who.name) : welcomed(context, who)
      const sessionId = store.sessions.tonight(world.now(), () => world.newId())
      store.checkIns.set(sessionId, playerId, { goneHome: false })
    }
  })
  publish('lobby', 'evening')
  return null
}

function sessionNow({ store, world }: Context): OpenSession {
  return (
    store.sessions.current(world.now()) ??
    refuse('no-session', 'No session is going on. Start one under League night.')
  )
}

function refuseEnded(): never {
  refuse('session-ended', 'This session has ended. Carry on with it, or start a new one.')
}

function welcomed(context: Context, { playerId }: { playerId: string }): string {
  context.store.players.welcome(listedPlayer(context, playerId).id)
  return playerId
}
