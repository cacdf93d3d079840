import type { SittingDecisions, TableDecision } from '@shared/protocol/decisions'
import type { Store } from '../../store/store'
import { decisionView } from './decision-views'
import type { Outcomes } from './outcomes'
import type { TableVotes } from './table-votes'

interface Needs {
  store: Store
  votes: TableVotes
  outcomes: Outcomes
}

/** Only of the sittings that have any. */
export function decisionsAtTables({ store, votes }: Needs): SittingDecisions[] {
  const settled = store.decisions.atTables()
  const sittingIds = [...settled, ...store.decisions.openVotes()].map(({ sittingId }) => sittingId)
  return [...new Set(sittingIds)].map((sittingId) => ({
    sittingId,
    vote: votes.viewAt(sittingId),
    log: settled.filter((each) => each.sittingId === sittingId).map(decisionView),
  }))
}

export function tableDecision(needs: Needs, tableId: number | null): TableDecision | null {
  const { store, votes, outcomes } = needs
  const sitting = tableId === null ? undefined : store.sittings.at(tableId)
  if (!sitting) return null
  const [vote, decision] = [votes.viewAt(sitting.id), outcomes.at(sitting.id)]
  return vote ? { vote } : decision && { decision }
}
