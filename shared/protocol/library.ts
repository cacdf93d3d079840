import { z } from 'zod'
import type { GameFigures } from '../league/game-figures'
import type { UsualLength } from '../library/lengths'
import { gameFactsSchema, type ListedGame } from '../library/shelf-game'
import { gameTitle } from '../score-sheets/schemas'

export const librarySchemas = {
  'library.list': z.object({}),
  'library.lengths': z.object({}),
  /** `game` may be one of ours. */
  'library.figures': z.object({ game: gameTitle }),
  /** `was` is the title that it has had, or null for a new game. Another title renames it everywhere. */
  'library.save': z.object({ was: gameTitle.nullable(), game: gameFactsSchema }),
  'library.remove': z.object({ game: gameTitle }),
  'library.merge': z.object({ game: gameTitle, into: gameTitle }),
}

export interface LibraryReplies {
  /** The last played first, and then by title. */
  'library.list': { games: ListedGame[] }
  /** Of each game that has one, by its title or our id. */
  'library.lengths': { lengths: [game: string, length: UsualLength][] }
  'library.figures': GameFigures & { usual: UsualLength | null }
}
