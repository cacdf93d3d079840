import type { Basics } from '../basics'
import { takeBack } from '../sittings'

/** A dealt match or a result starts a session too, and that alone needs nobody to check in. */
export function hasCheckIn({ store, world }: Basics): boolean {
  const session = store.sessions.current(world.now())
  if (!session || session.ended) return false
  if (store.checkIns.anyIn(session.id)) return true
  // A guest's report begins an evening too, and like a result it opens no check-in.
  return store.sessions.isUnused(session.id) && !store.reports.any(session.id, [])
}

/** Checks a guest in, if the evening has a check-in. Says whether it has. */
export function checkInGuest(basics: Basics, playerId: string): boolean {
  if (!hasCheckIn(basics)) return false
  const { store, world } = basics
  store.transaction(() => {
    const sessionId = store.sessions.tonight(world.now(), () => world.newId())
    store.players.welcome(playerId)
    store.checkIns.set(sessionId, playerId, { goneHome: false })
    takeBack(store, playerId)
  })
  return true
}
