import { refuse } from '@shared/engine/refusal'
import { recentEvents } from '@shared/engine/timeline'
import { matchRecord } from '../views'
import type { HandlersOf } from './handler'

export const historyCommands: HandlersOf<'history'> = {
  'history.match'({ store }, { matchId }) {
    const heading = store.matches.heading(matchId)
    if (!heading) refuse('no-such-match', 'That match is not in this data folder.')
    return matchRecord(store, heading)
  },

  'history.log': ({ table }, { matchId }) => {
    const match = table.find(matchId)
    return { log: match.shown(recentEvents(match.timeline)), people: match.people }
  },
}
