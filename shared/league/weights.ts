import { gameKey } from '../games/titles'
import type { SeasonFields } from './season'

const MINUTES_THAT_WEIGH_ONE = 60

/** In proportion, so that short games earn no more an hour than long ones. */
export function weightByLength(minutes: number | null): number {
  return minutes === null ? 1 : minutes / MINUTES_THAT_WEIGH_ONE
}

/** What a game's points are multiplied by: the host's weight for it, or else its length's. */
export function weightsIn(season: SeasonFields | null): (game: string) => number {
  const byHost = season?.scoring.weights
  if (!byHost) return () => 1
  const weights = new Map<string, number>()
  for (const { game, minutes } of season.lengths ?? []) {
    weights.set(gameKey(game), weightByLength(minutes))
  }
  for (const { game, weight } of byHost) weights.set(gameKey(game), weight)
  return (game) => weights.get(gameKey(game)) ?? 1
}

/** After a rename or a merge. Where two become one, that whose title stays is kept. */
export function retitledGames<Entry extends { game: string }>(
  entries: readonly Entry[],
  retitled: (game: string) => string,
): Entry[] {
  const kept = new Map<string, Entry>()
  for (const entry of entries) {
    const game = retitled(entry.game)
    if (game === entry.game || !kept.has(gameKey(game))) kept.set(gameKey(game), { ...entry, game })
  }
  return [...kept.values()]
}
