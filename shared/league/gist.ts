import { gameKey } from '../games/titles'
import { rankOf } from '../engine/result'
import { sideMarks, type Scored } from './ledger'
import { gamesDrawn } from './series-result'

/** Equal for results that differ only in how they were written down. */
export function gistOf({ game, form, sides }: Scored): string {
  const lines = sides.map((side) => [sideMarks(side).sort(), side.score, rankOf(side)].join())
  const drawn = gamesDrawn({ form, sides })
  return JSON.stringify([gameKey(game), lines.sort(), ...(drawn > 0 ? [drawn] : [])])
}
