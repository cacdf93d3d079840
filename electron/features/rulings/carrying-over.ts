import { presentAt, progressOf } from '@shared/tournament/progress'
import { saveIfPossible } from '../../platform/faults'
import { roundOf } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import { entrantOf } from './subjects'

/** A reaction. A bye or a walkover lets nobody off: their ruling bears on their next game instead. */
export function carryOver(store: Store): void {
  const rulings = store.rulings.unplayed('score', 'game-loss', 'match-loss')
  for (const { id, tournamentId, playerId, round } of rulings) {
    const tournament = store.tournaments.byId(tournamentId ?? '')?.running
    if (!tournamentId || !tournament || !round) continue
    const entrant = entrantOf(store, tournamentId, playerId) ?? -1
    const isLetOff = progressOf(tournament).some(
      (state) =>
        (state.status === 'bye' || state.status === 'walkover') &&
        roundOf(state.heat) === round &&
        presentAt(state).includes(entrant),
    )
    if (isLetOff) saveIfPossible(() => store.rulings.setRound(id, null))
  }
}
