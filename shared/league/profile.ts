import { at } from '../base/seats'
import { byName } from '../base/text'
import { gameKey } from '../games/titles'
import type { Appearance, Books } from './books'
import { headToHead, type Meetings } from './head-to-head'
import { rankOf } from '../engine/result'
import { isWin } from '../ranking/showing'
import type { Profile } from './figures'
import { sumOf } from '../base/sums'
import { playerIn } from './totals'

/** A player's record by game and against each opponent. */
export function recordOf(books: Books, playerId: string): Omit<Profile, 'standing' | 'ratings'> {
  const pages = books.pages.get(playerId) ?? []
  const byGame = new Map<string, Appearance[]>()
  for (const match of pages.flatMap((page) => page.matches)) {
    const key = gameKey(match.result.game)
    const matches = byGame.get(key) ?? []
    matches.push(match)
    byGame.set(key, matches)
  }
  const met = ({ won, tied, lost }: Meetings): number => won + tied + lost
  return {
    player: playerIn(books, playerId),
    games: [...byGame.values()].map(gameRecord).sort((a, b) => b.played - a.played),
    opponents: [...headToHead(pages)]
      .map(([id, meetings]) => ({ player: playerIn(books, id), ...meetings }))
      .sort((a, b) => met(b) - met(a) || byName(a.player, b.player)),
  }
}

function gameRecord(matches: Appearance[]): Profile['games'][number] {
  const places = matches
    .filter(({ result }) => result.kind !== 'co-operative')
    .map(({ side }) => rankOf(side))
  return {
    game: at(matches, 0).result.game,
    played: matches.length,
    wins: matches.filter(({ side, result }) => isWin(side, result)).length,
    averagePlace: places.length > 0 ? sumOf(places) / places.length : null,
  }
}
