import { refuse } from '@shared/base/refusal'
import type { Tournament } from '@shared/tournament/tournament'
import type { Store } from '../../store/store'
import type { StoredTournament } from '../../store/tournaments/tournaments'
import type { Basics } from '../basics'

export interface TonightsTournament extends StoredTournament {
  running: Tournament
  sessionId: string
}

export const NO_TIMER = { endsAt: null, leftMs: null }

export function checkAtCheckIn({ store }: Basics, id: string): void {
  if (store.tournaments.known(id).running) {
    refuse('started', 'The tournament has started, so its seeding stays as it is.')
  }
}

/** Changes a running tournament in a transaction of its own. */
export function changeDraw(
  { store }: Basics,
  id: string,
  change: (tournament: Tournament) => Tournament,
): null {
  store.transaction(() => store.draws.change(id, change))
  return null
}

export function openTournament(store: Store): StoredTournament | undefined {
  return store.tournaments.byId(store.settings.recall('openTournament') ?? '')
}

/** The open one, if it is being played this evening. Left open, it seats nobody next week. */
export function tonightsTournament({ store, world }: Basics): TonightsTournament | undefined {
  const [stored, session] = [openTournament(store), store.sessions.current(world.now())]
  if (!stored?.running || !session || session.ended || stored.sessionId !== session.id) return
  return { ...stored, running: stored.running, sessionId: session.id }
}

/**
 * Makes it this evening's, beginning one if need be, and checks these players in. Call it within a
 * transaction.
 */
export function playTonight({ store, world }: Basics, id: string, playerIds: string[] = []): void {
  const sessionId = store.sessions.tonight(world.now(), () => world.newId())
  store.sessions.setEnded(sessionId, null)
  store.tournaments.saveEvening(id, sessionId)
  for (const playerId of playerIds) store.checkIns.set(sessionId, playerId, { goneHome: false })
}
