import { refuse } from '@shared/base/refusal'
import type { Tournament } from '@shared/tournament/tournament'
import type { StoredTournament } from '../../store/tournaments/tournaments'
import type { Basics } from '../basics'
import { tonightsDate } from '../league'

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

/** The ids of those that the room is told of, oldest first. One left from last week is not. */
export function idsOnShow(basics: Basics): string[] {
  const { store, world } = basics
  const sessionId = store.sessions.current(world.now())?.id ?? null
  return store.tournaments.onShow(sessionId, tonightsDate(basics))
}

/** Those whose heats take tables. */
export function tonightsTournaments(basics: Basics): TonightsTournament[] {
  const { store, world } = basics
  const session = store.sessions.current(world.now())
  if (!session || session.ended) return []
  return idsOnShow(basics).flatMap((id) => {
    const stored = store.tournaments.known(id)
    return stored.running ? { ...stored, running: stored.running, sessionId: session.id } : []
  })
}

export function isTonights(basics: Basics, tournamentId: string): boolean {
  return tonightsTournaments(basics).some(({ id }) => id === tournamentId)
}

/**
 * Makes it this evening's, beginning one if need be, and checks these players in. Call it within a
 * transaction.
 */
export function playTonight(basics: Basics, id: string, playerIds: string[] = []): void {
  const { store, world } = basics
  const sessionId = store.sessions.tonight(world.now(), () => world.newId())
  store.sessions.setEnded(sessionId, null)
  store.tournaments.saveEvening(id, sessionId)
  showTonight(basics, id)
  for (const playerId of playerIds) store.checkIns.set(sessionId, playerId, { goneHome: false })
}

/** As `playTonight`, for what can also be done ahead of its day, such as making the draw. */
export function playIfDue(basics: Basics, id: string, playerIds: string[] = []): void {
  const isDue = basics.store.tournaments.known(id).date <= tonightsDate(basics)
  if (isDue) playTonight(basics, id, playerIds)
}

export function showTonight(basics: Basics, id: string): void {
  basics.store.tournaments.saveDate(id, tonightsDate(basics))
  basics.store.tournaments.setPutAway(id, false)
}
