import { at } from '@shared/base/seats'
import {
  disputeChoices,
  type Decision,
  type Dispute,
  type LoggedDecision,
  type Verdict,
} from '@shared/protocol/decisions'
import type { Store } from '../../store/store'
import type { StoredDecision, StoredVote } from '../../store/tables/decisions'

export const SIDES = ['heads', 'tails'] as const

export function disputeOf(vote: StoredVote): Dispute {
  return { about: vote.about, names: namesIn(vote), text: vote.question }
}

export function decisionView(stored: StoredDecision): Decision {
  const { id, nth, madeAt } = stored
  return { id, nth, madeAt, ...verdictOf(stored) }
}

export function loggedDecision(store: Store, stored: StoredDecision): LoggedDecision {
  const { tableId = null, game = null } = store.sittings.byId(stored.sittingId) ?? {}
  const table = tableId === null ? null : store.tables.nameOf(tableId)
  return { ...decisionView(stored), table, game }
}

function verdictOf(stored: StoredDecision): Verdict {
  if (stored.kind === 'vote') {
    const dispute = disputeOf(stored)
    const count = disputeChoices(dispute).map((choice, place) => ({
      choice,
      votes: stored.votes?.[place] ?? 0,
    }))
    return { kind: 'vote', dispute, count, hands: stored.hands }
  }
  if (stored.kind === 'coin') return { kind: 'coin', side: at(SIDES, stored.drawn) }
  const among = namesIn(stored)
  return { kind: 'player', name: at(among, stored.drawn), among }
}

function namesIn({ players }: StoredDecision): string[] {
  return players.map(({ name }) => name ?? 'Erased player')
}
