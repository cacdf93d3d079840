import { counted } from '../base/text'
import { rankOf, hasWon, type Side } from '../engine/result'
import { titleOf } from '../games/titles'
import { sideNames, type Scored } from './ledger'
import { gamesDrawn } from './series-result'

/** A result for anybody to read. Team-mates who go by one name are listed once. */
export function asShown(
  { game, playedAs, kind, form, sides }: Scored,
  nameOf: (who: string) => string,
): ShownResult {
  const drawn = gamesDrawn({ form, sides })
  return {
    title: (playedAs ?? titleOf(game)) + (drawn > 0 ? ` (${counted(drawn, 'game')} drawn)` : ''),
    coOperative: kind === 'co-operative',
    sides: [...sides]
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((side) => ({
        names: [...new Set(sideNames(side, nameOf))],
        score: side.score,
        place: kind === 'co-operative' ? null : rankOf(side),
        won: hasWon(side),
      })),
  }
}

export interface ShownResult {
  title: string
  coOperative: boolean
  /** Best first. */
  sides: (Pick<Side, 'score' | 'place'> & { names: string[]; won: boolean })[]
}
