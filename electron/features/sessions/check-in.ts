import type { Basics } from '../basics'

/** A dealt match or a result starts a session too, and that alone is no league night. */
export function isLeagueNight({ store, world }: Basics): boolean {
  const session = store.sessions.current(world.now())
  if (!session || session.ended) return false
  return store.checkIns.anyIn(session.id) || store.sessions.isUnused(session.id)
}

/** Checks a guest in, if there is a league night. Says whether there is. */
export function checkInGuest(basics: Basics, playerId: string): boolean {
  if (!isLeagueNight(basics)) return false
  const { store, world } = basics
  store.transaction(() => {
    const sessionId = store.sessions.tonight(world.now(), () => world.newId())
    store.players.welcome(playerId)
    store.checkIns.set(sessionId, playerId, { goneHome: false })
  })
  return true
}
