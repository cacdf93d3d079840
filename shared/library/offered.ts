import { GAMES } from '../games/registry'
import { isVenues, type ListedGame } from './shelf-game'

/** The titles to suggest: the venue's own games, then ours, and last those that it only knows of. */
export function titlesOffered(games: readonly ListedGame[] = []): string[] {
  const others = games.filter((game) => !isVenues(game))
  return [...games.filter(isVenues), ...GAMES, ...others].map(({ title }) => title)
}
