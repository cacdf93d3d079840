import type { HandlersOf } from '../../server/pages'
import type { PhoneHandlers } from '../../server/phones'
import type { Polls } from './polls'

export const pollCommands: HandlersOf<{ polls: Polls }, 'poll'> = {
  'poll.open'({ polls }, { prompt }) {
    polls.open(prompt)
    return null
  },

  'poll.close'({ polls }, { ballotId }) {
    polls.close(ballotId)
    return null
  },
}

export const voteCommands: PhoneHandlers<{ polls: Polls }, 'vote'> = {
  vote({ polls, phone }, { ballotId, choice }) {
    polls.vote(phone.playerId, ballotId, choice)
    return null
  },
}
