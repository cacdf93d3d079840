import type { Game } from '../../engine/game'
import { MOST_IN_A_HEAT, type Range } from '../setup'

/** How one of our games seats a tournament's entrants. Two teams play a team game as its sides. */
export function tableFor(game: Game, inTeams: boolean): { range: Range; ranks: boolean } {
  if (inTeams && game.sides === 'teams') return { range: { min: 2, max: 2 }, ranks: true }
  const { min, max } = game.players
  return { range: { min, max: Math.min(max, MOST_IN_A_HEAT) }, ranks: game.sides === undefined }
}
