import { refuse } from '@shared/base/refusal'
import { changesResult, isLoss } from '@shared/league/penalties'
import type { Ruling } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import { entrantOf } from './enforcing'
import type { Found } from './subjects'

/** Refuses a penalty that could not do what it says. */
export function checkFits(store: Store, ruling: Ruling, { players, result, game }: Found): void {
  const { playerId, penalty } = ruling
  const player = players.find(({ id }) => id === playerId)
  if (!player) refuse('stale', 'They are no longer in that game. Look at it again.')
  if (store.players.byId(playerId)?.status === 'erased') {
    refuse('no-such-player', 'That player has been erased.')
  }
  if (!changesResult(penalty) || penalty === 'disqualification') return
  if (result?.kind === 'unranked')
    refuse('ruling', 'That game ranks nobody, so nobody can lose it.')
  const side = result?.sides.find((each) => each.players.some(({ who }) => who === playerId))
  if (penalty === 'score' && side?.score === null) {
    const way = 'Correct it first, or take the points off the standings.'
    refuse('ruling', `That result has no score for ${player.name}. ${way}`)
  }

  const hasLost = (id: string): boolean =>
    store.rulings
      .standingIn(game.tournamentId ?? '')
      .some((each) => each.playerId === id && each.round === game.round && isLoss(each.penalty))
  const others = players.filter((other) => other !== player)
  if (isLoss(penalty) && game.round && others.length > 0 && others.every(({ id }) => hasLost(id))) {
    const way = 'For nobody to win it, have them all forfeit.'
    refuse('ruling', `Everybody else has been given a loss in that heat. ${way}`)
  }
}

/** One disqualification is all that an entrant can have, so that undoing it brings them back. */
export function checkNotOut(store: Store, { penalty, tournamentId, playerId }: Ruling): void {
  if (penalty !== 'disqualification' || !tournamentId) return
  const { disqualified = [] } = store.tournaments.known(tournamentId).running ?? {}
  if (disqualified.includes(entrantOf(store, tournamentId, playerId) ?? -1)) {
    refuse('ruling', 'They are out of the tournament by another ruling already.')
  }
}
