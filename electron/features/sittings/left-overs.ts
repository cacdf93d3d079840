import { unwatched } from '../../platform/changes'
import { saveIfPossible } from '../../platform/faults'
import { EVENING_GAP_MS } from '../../store/sessions/sessions'
import type { Store } from '../../store/store'
import type { Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'

/** Whether it is from an evening that is over. A match that is being played on is not. */
export function isLeftOver({ store, world }: Basics, sitting: Sitting): boolean {
  const { sessionId, matchId, startedAt } = sitting
  if (sessionId === store.sessions.current(world.now())?.id) return false
  if (matchId === null) return true
  const playedAt = Math.max(startedAt, unwatched(() => store.moves.lastMadeAt(matchId)) ?? 0)
  return world.now() - playedAt > EVENING_GAP_MS
}

/** Those that still hold a table. */
export function leftOvers(basics: Basics): Sitting[] {
  return basics.store.sittings.seated().filter((sitting) => isLeftOver(basics, sitting))
}

/** Their evening comes back if the next was started by mistake, and is then still owed their results. */
export function freeLeftOvers({ sittings }: Store, over: Sitting[]): void {
  for (const { id, finished } of over) sittings.leave(id, { owesResult: !finished })
}

/** A reaction. An unfinished match keeps its table until another evening begins, so that the app opens in it. */
export function clearLeftOvers(basics: Basics): void {
  const { store, world } = basics
  const tonight = store.sessions.current(world.now())
  const over = leftOvers(basics).filter(
    ({ matchId, finished }) => tonight !== undefined || finished || matchId === null,
  )
  if (over.length > 0) saveIfPossible(() => store.transaction(() => freeLeftOvers(store, over)))
}
