import { isDeepStrictEqual } from 'node:util'
import type { ResultVersion, StoredResult } from '@shared/league/ledger'
import { asShown } from '@shared/league/shown-result'
import type { Change, Logged } from '@shared/protocol/results'
import type { Context } from '../../server/pages'
import type { NewChange, StoredChange } from '../../store/results/changes'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import { named } from '../players'
import { askIfIdentical } from './counted-once'
import { resultRecord } from './records'

/** Makes a change and logs it in one transaction. A command that comes again makes none. */
export function logged(context: Context<Basics>, make: (now: number) => NewChange): Logged {
  const { store, world, commandId } = context
  const repeated = store.changes.madeBy(commandId)
  if (repeated !== undefined) return { change: repeated }
  const now = world.now()
  return store.transaction(() => {
    const made = make(now)
    const { before, after } = versionsOf(store, made)
    if (after) askIfIdentical(context, after, before)
    store.players.followOnlyResult(made.before ?? null, made.after ?? null)
    const change = store.changes.log(made, commandId, now)
    if (!after || store.results.asTyped(after) === after) return { change }
    return { change, ruled: asShown(after, (id) => named(store, id).name) }
  })
}

export function changeView(store: Store, change: StoredChange): Change {
  const { number, madeAt, action, reason, adjustmentId, stands } = change
  const heading = { number, madeAt, action, reason, reversible: isReversible(store, change) }
  const adjustment = adjustmentId && store.adjustments.byId(adjustmentId)?.adjustment
  if (adjustment) {
    const player = named(store, adjustment.playerId)
    return { ...heading, subject: { kind: 'points', adjustment, player, stands } }
  }
  const { before, after } = versionsOf(store, change)
  return {
    ...heading,
    subject: {
      kind: 'result',
      before: before && resultRecord(store, before),
      after: after && resultRecord(store, after),
    },
  }
}

export function versionsOf(
  { results }: Store,
  { before = null, after = null }: NewChange,
): Record<'before' | 'after', StoredResult | null> {
  return {
    before: before === null ? null : results.version(before),
    after: after === null ? null : results.version(after),
  }
}

/** By content, so that reversing the later of two changes makes the earlier reversible again. */
export function isReversible(store: Store, change: StoredChange): boolean {
  if (change.adjustmentId) {
    return store.adjustments.byId(change.adjustmentId)?.stands === change.stands
  }
  const { before, after } = versionsOf(store, change)
  const subject = before ?? after
  if (!subject) return false
  // A match that has been reopened has no result to bring back.
  if (subject.matchId && !store.matches.heading(subject.matchId)?.finished) return false
  // A merge can leave an old version with nobody to play against.
  if (before && before.kind !== 'co-operative' && before.sides.length < 2) return false
  const current = store.results.current(subject.id)
  if (after) return isSameAsTyped(store, current, after)
  // It may have come back, been changed and been voided again.
  return current === null && isSameAsTyped(store, store.results.latest(subject.id), subject)
}

/** Whatever rulings either had. */
export function isSameAsTyped(
  { results }: Store,
  a: StoredResult | null,
  b: StoredResult,
): boolean {
  return isSameResult(a && results.asTyped(a), results.asTyped(b))
}

export function isSameResult(a: ResultVersion | null, b: ResultVersion): boolean {
  const aside = { version: 0, sittingId: null }
  return isDeepStrictEqual({ ...a, ...aside }, { ...b, ...aside })
}
