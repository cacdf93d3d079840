import { refuse } from '@shared/base/refusal'
import type { HeatRef } from '@shared/protocol/tournaments'
import { excuse, withoutExcuse } from '@shared/tournament/excusing'
import { heatState } from '@shared/tournament/plays'
import { presentAt, progressOf, type HeatState } from '@shared/tournament/progress'
import type { Entrant } from '@shared/tournament/tournament'
import { saveIfPossible } from '../../platform/faults'
import { roundOf, type Ruling } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import { entrantOf } from './subjects'

/* A match loss leaves a heat of two with nothing to play for, so its entrant forfeits that heat. */

interface Forfeit extends HeatRef {
  entrant: Entrant
  state: HeatState
}

/** For one that has no result to change. Call it within a transaction. */
export function followMatchLoss(store: Store, ruling: Ruling): void {
  const { id, tournamentId, playerId, round, stands, withdrew } = ruling
  const due = stands && forfeitFor(store, ruling)
  if (due) forfeit(store, id, due)
  if (stands || !withdrew || !tournamentId) return
  store.rulings.setWithdrew(id, false)
  const entrant = entrantOf(store, tournamentId, playerId)
  if (entrant === undefined || !store.tournaments.known(tournamentId).running) return
  store.draws.change(tournamentId, (before) =>
    withoutExcuse(before, entrant, (heat) => roundOf(heat) === round),
  )
}

/** A reaction, for a heat that is drawn after the ruling. It cannot ask, so it drops nothing that has begun. */
export function forfeitNewHeats(store: Store): void {
  for (const ruling of store.rulings.unplayed('match-loss')) {
    const due = forfeitFor(store, ruling)
    if (due?.state.status !== 'ready' || due.state.heat.plays.length > 0) continue
    if (store.draws.begun.of(due.tournamentId).some(({ heat }) => heat === due.heat)) continue
    saveIfPossible(() => store.transaction(() => forfeit(store, ruling.id, due)))
  }
}

/** A forfeit that a ruling made ends only with that ruling. */
export function checkNotRuledOut(store: Store, ref: HeatRef, entrants: Entrant[]): void {
  const { heat } = heatState(store.tournaments.running(ref.tournamentId), ref.heat)
  const isRuled = store.rulings
    .standingIn(ref.tournamentId)
    .filter(({ penalty, withdrew }) => penalty === 'match-loss' && withdrew)
    .filter(({ round }) => round === roundOf(heat))
    .some(({ playerId }) => entrants.includes(entrantOf(store, ref.tournamentId, playerId) ?? -1))
  if (isRuled) refuse('ruling', 'A ruling decided that. To change it, undo it under Ruling.')
}

function forfeitFor(store: Store, { tournamentId, playerId, round }: Ruling): Forfeit | null {
  const tournament = store.tournaments.byId(tournamentId ?? '')?.running
  if (!tournamentId || !tournament) return null
  const entrant = entrantOf(store, tournamentId, playerId)
  if (entrant === undefined) return null
  // Somebody who has a walkover can still be given a loss in that very heat.
  const statuses = round ? ['ready', 'playing', 'walkover'] : ['ready', 'playing']
  const state = progressOf(tournament).find(
    (each) =>
      statuses.includes(each.status) &&
      (!round || roundOf(each.heat) === round) &&
      presentAt(each).includes(entrant),
  )
  if (!state || presentAt(state).length > 2) return null
  return { tournamentId, heat: state.heat.id, entrant, state }
}

function forfeit(store: Store, rulingId: string, due: Forfeit): void {
  const { tournamentId, heat, entrant, state } = due
  store.draws.change(tournamentId, (before) => excuse(before, heat, [entrant], 'forfeit'))
  store.rulings.setRound(rulingId, roundOf(state.heat))
  store.rulings.setWithdrew(rulingId, true)
}
