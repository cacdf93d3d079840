import { refuse } from '@shared/base/refusal'
import type { Attendee } from '@shared/protocol/evening'
import type { OpenSession } from '../../store/sessions/sessions'
import type { Basics } from '../basics'
import { knownPlayer } from '../players'
import { SessionState } from './session-state'

/** The session that is going on, which must not have ended. */
export function sessionNow(basics: Basics): SessionState {
  const heading = openSession(basics)
  if (heading.ended) refuseEnded()
  return new SessionState(basics.store, heading)
}

/** Makes a change in one transaction, as a sign that the evening is still going on. */
export function changeSession(basics: Basics, sessionId: string, change: () => void): null {
  const { store, world } = basics
  store.transaction(() => {
    change()
    store.sessions.keepAlive(sessionId, world.now())
  })
  return null
}

export function attendee(basics: Basics, { attendees }: SessionState, playerId: string): Attendee {
  return (
    attendees.find(({ id }) => id === playerId) ??
    refuse('not-here', `${knownPlayer(basics, playerId).name} is not checked in.`)
  )
}

export function openSession({ store, world }: Basics): OpenSession {
  return (
    store.sessions.current(world.now()) ??
    refuse('no-session', 'The evening has not begun. Check somebody in first.')
  )
}

export function refuseEnded(): never {
  refuse('session-ended', 'The evening has ended. Carry on with it, or start a new one.')
}

/** The session that is going on or has just ended, if there is one. */
export function sessionIfAny({ store, world }: Basics): SessionState | null {
  const heading = store.sessions.current(world.now())
  return heading ? new SessionState(store, heading) : null
}
