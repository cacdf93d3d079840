import { gameKey } from '../games/titles'
import { rankOf, type Scored } from './ledger'

/** Equal for results that differ only in how they were written down. */
export function gistOf({ game, sides }: Scored): string {
  const lines = sides.map((side) =>
    [side.players.map(({ who }) => who).sort(), side.score, rankOf(side)].join(),
  )
  return JSON.stringify([gameKey(game), lines.sort()])
}
