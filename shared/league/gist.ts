import { gameKey } from '../games/titles'
import { rankOf } from '../engine/result'
import { sideMarks, type Scored } from './ledger'

/** Equal for results that differ only in how they were written down. */
export function gistOf({ game, sides }: Scored): string {
  const lines = sides.map((side) => [sideMarks(side).sort(), side.score, rankOf(side)].join())
  return JSON.stringify([gameKey(game), lines.sort()])
}
