import { nameKey } from '../base/text'
import { GAMES } from './registry'

const OURS = new Map(
  GAMES.flatMap(({ id, title }) => [id, title].map((text) => [nameKey(text), id])),
)

/** A result's game is the id of one of ours, or the title of any other. */
export function titleOf(game: string): string {
  return GAMES.find(({ id }) => id === game)?.title ?? game
}

/** The other title that these options give one of our games, if they do. */
export function renamedBy(game: string, options: unknown): string | undefined {
  return GAMES.find(({ id }) => id === game)?.titleWith?.(options ?? {}) ?? undefined
}

/** The id of our game of that title, or else the title itself. */
export function gameNamed(title: string): string {
  return OURS.get(nameKey(title)) ?? title
}

/** Equal for two spellings of one game. */
export function gameKey(game: string): string {
  return nameKey(gameNamed(game))
}
