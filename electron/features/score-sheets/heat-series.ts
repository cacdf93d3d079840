import type { HeatRef } from '@shared/protocol/tournaments'
import type { BestOf } from '@shared/score-sheets/form'
import { bestOfIn } from '@shared/tournament/series'
import type { Store } from '../../store/store'

/** The series that a heat's sheet has to be, if its tournament sets one. */
export function seriesSetFor(store: Store, ref: HeatRef | null): BestOf | null {
  const tournament = ref && store.tournaments.byId(ref.tournamentId)?.running
  const heat = ref && tournament?.heats[ref.heat]
  return tournament && heat ? bestOfIn(tournament.setup, heat.bracket) : null
}
