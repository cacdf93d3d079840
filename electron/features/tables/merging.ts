import { refuse } from '@shared/base/refusal'
import type { Basics } from '../basics'
import { named } from '../players'
import { freeEmptyTables, isInPlay, takeOff } from '../sittings'

/**
 * Two players who are about to become one can keep only one place, and a dealt match needs its own.
 * Call it within a transaction.
 */
export function keepOnePlace(basics: Basics, fromId: string, intoId: string): void {
  const { store } = basics
  const [from, into] = [fromId, intoId].map((id) => store.sittings.ofPlayer(id))
  if (!from || !into) return
  const [needsFrom, needsInto] = [from, into].map((at) => at.matchId && isInPlay(basics, at))
  if (needsFrom && needsInto) {
    const names = `${named(store, fromId).name} and ${named(store, intoId).name}`
    refuse('at-two-tables', `${names} are playing at two tables. End or set aside one match first.`)
  }
  const staysPut = needsFrom || (into.finished && !from.finished)
  if (staysPut) takeOff(store, into, intoId)
  else takeOff(store, from, fromId)
  freeEmptyTables(store)
}
