import { refuse } from '@shared/base/refusal'
import { MOST_EXTRA_MINUTES } from '@shared/protocol/extra-time'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { MINUTE_MS, tableTimer } from './timers'

export const extraTimeCommands: HandlersOf<Basics, 'time'> = {
  'time.extend'(context, { sittingId, minutes: more }) {
    const { store, world } = context
    const sitting = store.sittings.seated().find(({ id }) => id === sittingId)
    if (!sitting || sitting.finished) refuse('stale', 'That game is over, so it needs no time.')
    const minutes = store.extraTime.of(sittingId).minutes + more
    if (minutes > MOST_EXTRA_MINUTES) {
      refuse('too-long', `A table can have at most ${MOST_EXTRA_MINUTES} minutes of extra time.`)
    }
    const { leftMs = 0, round } = tableTimer(context, sitting) ?? {}
    // While the round has time left, the table's follows it through a pause or a change.
    const endsAt = round?.leftMs ? null : world.now() + leftMs + more * MINUTE_MS
    store.extraTime.save(sittingId, { minutes, endsAt })
    return null
  },

  'time.take-back'({ store }, { sittingId }) {
    store.extraTime.delete(sittingId)
    return null
  },
}
