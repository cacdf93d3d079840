import { changesResult } from '@shared/league/penalties'
import { withRuled } from '@shared/tournament/disqualifying'
import { reinstate } from '@shared/tournament/entries'
import type { Tournament } from '@shared/tournament/tournament'
import type { Ruling } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import { followMatchLoss } from './match-losses'
import { entrantOf } from './subjects'

/** Brings all that a ruling touches into line with whether it stands. Call it within a transaction. */
export function enforce(store: Store, ruling: Ruling): void {
  const { penalty, stands, resultId, adjustmentId, tournamentId } = ruling
  if (adjustmentId) return store.adjustments.setStands(adjustmentId, stands)
  if (penalty === 'match-loss' && !resultId) return followMatchLoss(store, ruling)
  const followResult = (): void => {
    if (resultId && changesResult(penalty)) store.results.ruleAgain(resultId)
  }
  // An undo goes backwards, so that it passes through nothing that the ruling did not.
  if (stands) followResult()
  if (tournamentId && (penalty === 'standings' || penalty === 'disqualification')) {
    followTournament(store, tournamentId, ruling)
  }
  if (!stands) followResult()
}

/** A tournament with the points off and the disqualifications that stand in it. */
export function underRulings(store: Store, id: string, tournament: Tournament): Tournament {
  const ruled = store.rulings.standingIn(id).flatMap((ruling) => {
    const entrant = entrantOf(store, id, ruling.playerId)
    return entrant === undefined ? [] : { ...ruling, entrant }
  })
  const out = ruled.filter(({ penalty }) => penalty === 'disqualification')
  return withRuled(tournament, {
    penalties: ruled
      .filter(({ penalty, adjustmentId }) => penalty === 'standings' && !adjustmentId)
      .map(({ entrant, points }) => ({ entrant, points })),
    disqualified: [...new Set(out.map(({ entrant }) => entrant))],
  })
}

function followTournament(store: Store, id: string, ruling: Ruling): void {
  const entrant = entrantOf(store, id, ruling.playerId)
  if (entrant === undefined || !store.tournaments.known(id).running) return
  store.draws.change(id, (before) => {
    const after = underRulings(store, id, before)
    if (ruling.penalty !== 'disqualification') return after
    if (!ruling.stands) return ruling.withdrew ? reinstate(after, entrant) : after
    store.rulings.setWithdrew(ruling.id, !before.withdrawn.includes(entrant))
    return after
  })
}
