import { z } from 'zod'
import { gameFactsSchema, type ShelfGame } from '../library/shelf-game'
import { gameTitle } from '../score-sheets/schemas'

export const librarySchemas = {
  'library.list': z.object({}),
  /** `was` is the title that it has had, or null for a new game. Another title renames it everywhere. */
  'library.save': z.object({ was: gameTitle.nullable(), game: gameFactsSchema }),
}

export interface LibraryReplies {
  /** The last played first, and then by title. */
  'library.list': { games: ShelfGame[] }
}
