import { GAMES } from '../games/registry'
import type { ListedGame } from './shelf-game'

const isVenues = ({ copies, played }: ListedGame): boolean => copies > 0 || played

/** The titles to suggest: the venue's own games, then ours, and last those that it only knows of. */
export function titlesOffered(games: readonly ListedGame[] = []): string[] {
  const others = games.filter((game) => !isVenues(game))
  return [...games.filter(isVenues), ...GAMES, ...others].map(({ title }) => title)
}
