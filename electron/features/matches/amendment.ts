import { asShownToRoom } from '@shared/league/shown-result'
import type { Amendment } from '@shared/protocol/matches'
import type { Store } from '../../store/store'
import { named } from '../players'
import { isSameAsTyped, isSameResult, playedAs } from '../results'

/** How a finished match counts, if its result has been corrected, ruled on or voided since it was played. */
export function amendmentOf(store: Store, id: string): Amendment | undefined {
  const played = store.results.asPlayed(id)
  if (!played) return undefined
  const current = store.results.current(id)
  if (isSameResult(current, store.results.asTyped(played))) return undefined
  if (!current || current.kind === 'unranked') return { result: null }
  const titled = { ...current, playedAs: playedAs(store, current.game, id) }
  return { result: asShownToRoom(titled, (who) => named(store, who).name) }
}

/** Whether playing on would drop a change to its result. A ruling outlasts that. */
export function isCorrected(store: Store, id: string): boolean {
  const played = store.results.asPlayed(id)
  return played !== null && !isSameAsTyped(store, store.results.current(id), played)
}
