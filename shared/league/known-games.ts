import type { Game } from '../engine/game'
import type { ResultKind } from '../engine/result'
import { GAMES } from '../games/registry'
import { gameKey } from '../games/titles'
import type { Scored } from './ledger'
import { sheetOf } from './score-sheet'

/** Each game among results that come newest first, as it was last decided. Then the rest of ours. */
export function knownGames(results: readonly Scored[]): KnownGame[] {
  const latest = new Map<string, KnownGame>()
  // Folding a title is slow, and a long history has few of them.
  const seen = new Set<string>()
  for (const result of results) {
    const { game, kind } = result
    if (kind === 'unranked' || seen.has(game)) continue
    seen.add(game)
    if (latest.has(gameKey(game))) continue
    latest.set(gameKey(game), { game, decidedBy: sheetOf(result).decidedBy, sides: kind })
  }
  const unplayed = GAMES.filter(({ id }) => !latest.has(gameKey(id)))
  return [...latest.values(), ...unplayed.map(asItIsDealt)]
}

function asItIsDealt({ id: game, sides }: Game): KnownGame {
  if (sides === 'co-operative') return { game, decidedBy: 'group-won', sides }
  return { game, decidedBy: sides ? 'places' : 'highest', sides: sides ?? 'ranked' }
}

export interface KnownGame {
  game: string
  decidedBy: 'highest' | 'lowest' | 'places' | 'group-won' | 'group-lost'
  sides: Exclude<ResultKind, 'unranked'>
}
