import { refuse } from '@shared/base/refusal'
import { recentEvents } from '@shared/engine/timeline'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { loadMatch } from './live-match'
import { matchRecord } from './record'

export const historyCommands: HandlersOf<{ store: Store }, 'history'> = {
  'history.match'({ store }, { matchId }) {
    const heading = store.matches.heading(matchId)
    if (!heading) refuse('no-such-match', 'That match is not in this data folder.')
    return matchRecord(store, heading)
  },

  'history.log': ({ store }, { matchId }) => {
    const match = loadMatch(store, matchId)
    const people = match.game.quiz ? [] : match.people
    return { log: match.shown(recentEvents(match.timeline)), people }
  },
}
