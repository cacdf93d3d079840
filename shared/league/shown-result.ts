import { counted } from '../base/text'
import { rankOf, hasWon, type Side } from '../engine/result'
import { GAMES } from '../games/registry'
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

/** For screens and phones, on which a game may show only its leaders. */
export function asShownToRoom(result: Scored, nameOf: (who: string) => string): ShownResult {
  const shown = asShown(result, nameOf)
  const most = GAMES.find(({ id }) => id === result.game)?.placesShown
  if (most === undefined) return shown
  const placed = shown.sides.filter(({ score, won }) => score !== null || won)
  return { ...shown, sides: placed.slice(0, most) }
}

export interface ShownResult {
  title: string
  coOperative: boolean
  /** Best first. */
  sides: (Pick<Side, 'score' | 'place'> & { names: string[]; won: boolean })[]
}
