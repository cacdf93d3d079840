import { nextQuizMove } from '../../fixtures/guests'
import { randomPlayer } from '../../shared/games/call-me/random-player'
import { KITS } from './phones/kits'

/** A move that a live match is likely to take, if it is still going on. */
export function likelyMove(match, luck) {
  const { game, state } = match ?? {}
  if (!game || game.result(state)) return undefined
  const kit = KITS.find((each) => each.game === game)
  try {
    if (game.quiz) return nextQuizMove(game.view(state, { kind: 'referee' }))
    if (kit) return kit.nextMove(state, luck)
    return randomPlayer(luck.below(1e6), { phones: true })(game.view(state, { kind: 'referee' }))
  } catch {
    // The rulebooks' players know only the tables that their own moves lead to.
    return undefined
  }
}
