import { refuse } from '@shared/base/refusal'
import type { Context, HandlersOf } from '../../server/pages'
import type { PhoneHandlers } from '../../server/phones'
import type { Table, Tables } from '../tables'
import type { Polls } from './polls'
import type { TableVotes } from './table-votes'

interface Needs {
  tables: Tables
  pollsAt: (table: Table) => Polls
}

export const pollCommands: HandlersOf<Needs, 'poll'> = {
  'poll.open'(context, { prompt }) {
    const polls =
      sendersPolls(context) ??
      refuse('nothing-to-ask', 'There is nothing for the room to vote on just now.')
    polls.open(prompt)
    return null
  },

  'poll.close'(context, { ballotId }) {
    sendersPolls(context)?.close(ballotId)
    return null
  },
}

export const voteCommands: PhoneHandlers<Needs & { votes: TableVotes }, 'vote'> = {
  vote({ tables, pollsAt, votes, phone }, { ballotId, choice }) {
    const table = tables.followedBy(phone.playerId)
    const asker = table?.match ? pollsAt(table) : votes
    asker.vote(phone.playerId, ballotId, choice)
    return null
  },
}

function sendersPolls({ tables, pollsAt, sender }: Context<Needs>): Polls | null {
  const tableId = sender.tableId.value
  return tableId === null ? null : pollsAt(tables.at(tableId))
}
