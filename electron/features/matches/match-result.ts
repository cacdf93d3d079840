import { at } from '@shared/base/seats'
import { recentEvents, type Timeline } from '@shared/engine/timeline'
import { withPlayers } from '@shared/league/ledger'
import type { StoredMatch } from '../../store/matches/matches'
import type { Store } from '../../store/store'
import { asCounted, isSettledWithout } from './team-seats'

/** Whether an ending has to wait for staff. Once it waits, only their word makes it count. */
export function needsConfirming(store: Store, matchId: string, byStaff: boolean): boolean {
  const { matches, tournaments } = store
  if (matches.isUnconfirmed(matchId)) return true
  if (byStaff || !matches.isOnTablet(matchId)) return false
  return tournaments.heatOf(matchId) !== undefined && !isSettledWithout(store, matchId)
}

/** Writes the result that a match has at this point, or voids the one that it had. Call it within a transaction. */
export function writeResult(
  store: Store,
  { id, sessionId, game }: StoredMatch,
  timeline: Timeline,
  now: number,
): void {
  const result = timeline.game.result(timeline.present.state)
  const seated = store.matches.seated(id)
  const byPlayer = result && withPlayers(result, (seat: number) => at(seated, seat).id)
  const facts = {
    sessionId,
    matchId: id,
    sittingId: store.sittings.ofMatch(id)?.id ?? null,
    game,
    lowestWins: false,
    playedAt: store.sessions.nextMoment(sessionId, now),
    timed: true,
  }
  // First, since a heat whose result goes needs to know whether its match is open again.
  store.matches.setFinished(id, result ? now : null)
  store.results.write(id, byPlayer && { ...asCounted(store, id, byPlayer), ...facts })
  const events = result ? recentEvents(timeline) : []
  store.feats.replace(
    id,
    events.flatMap((event) => timeline.game.featIn?.(event) ?? []),
  )
}
