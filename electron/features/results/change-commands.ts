import { refuse } from '@shared/base/refusal'
import type { StoredResult } from '@shared/league/ledger'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { knownSeason, tonightsDate } from '../league'
import { knownPlayer } from '../players'
import { changeView, isReversible, logged, versionsOf } from './change-log'
import { checkNotAhead } from './commands'

const PAGE_SIZE = 25

export const changeCommands: HandlersOf<Basics, 'points' | 'change'> = {
  'points.give': (context, { playerId, points, reason, date = tonightsDate(context), seasonId }) =>
    logged(context, () => {
      knownPlayer(context, playerId)
      checkNotAhead(context, date)
      const season = seasonId === undefined ? null : knownSeason(context, seasonId, date).name
      const id = context.world.newId()
      context.store.adjustments.add({ id, date, playerId, points, reason, season })
      return { action: 'gave-points', adjustmentId: id, stands: true }
    }),

  'change.page'({ store }, { before = Number.MAX_SAFE_INTEGER }) {
    const found = store.changes.before(before, PAGE_SIZE + 1)
    const changes = found.slice(0, PAGE_SIZE).map((change) => changeView(store, change))
    return { changes, next: found.length > PAGE_SIZE ? (changes.at(-1)?.number ?? null) : null }
  },

  'change.reverse': (context, { change: number }) =>
    logged(context, () => {
      const { store } = context
      const change = store.changes.byNumber(number)
      if (!change) refuse('no-such-change', 'That change is not in the log.')
      if (!isReversible(store, change)) {
        refuse('stale', 'That has been changed again since, so this change cannot be reversed now.')
      }
      const { adjustmentId, stands } = change
      if (adjustmentId) {
        store.adjustments.setStands(adjustmentId, !stands)
        return { action: 'reversed', adjustmentId, stands: !stands }
      }
      const { before, after } = versionsOf(store, change)
      const restored = store.results.write(
        (before ?? after)?.id ?? '',
        before && withOwnSitting(context, store.results.asTyped(before)),
      )
      return { action: 'reversed', before: change.after, after: restored }
    }),
}

/** While a result was void or on another date, its table may have handed in another. */
function withOwnSitting({ store, world }: Basics, result: StoredResult): StoredResult {
  const holder = result.sittingId && store.sittings.byId(result.sittingId)?.resultId
  if (!holder || holder === result.id) return result
  const { sessionId, game, playedAt: startedAt } = result
  const sittingId = world.newId()
  store.sittings.add({ id: sittingId, sessionId, game, startedAt })
  return { ...result, sittingId }
}
