import { refuse } from '@shared/base/refusal'
import { changesResult } from '@shared/league/penalties'
import type { Ruling } from '../../store/results/rulings'
import type { Store } from '../../store/store'
import { entrantOf, type Found } from './subjects'

/** Refuses a penalty that could not do what it says. */
export function checkFits(store: Store, ruling: Ruling, found: Found): void {
  const { players, result, bestOf } = found
  const { playerId, penalty } = ruling
  const player = players.find(({ id }) => id === playerId)
  if (!player) refuse('stale', 'They are no longer in that game. Look at it again.')
  if (store.players.byId(playerId)?.status === 'erased') {
    refuse('no-such-player', 'That player has been erased.')
  }
  if (!changesResult(penalty) || penalty === 'disqualification') return
  if (result?.kind === 'unranked')
    refuse('ruling', 'That game ranks nobody, so nobody can lose it.')
  if (penalty === 'score' && bestOf) {
    const way = 'Give a warning and type that game’s score less the points, or give a game loss.'
    refuse('ruling', `A series is scored in games. ${way}`)
  }
  const side = result?.sides.find((each) => each.players.some(({ who }) => who === playerId))
  if (penalty === 'score' && side?.score === null) {
    const way = 'Correct it first, or take the points off the standings.'
    refuse('ruling', `That result has no score for ${player.name}. ${way}`)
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
