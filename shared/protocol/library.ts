import { z } from 'zod'
import type { ShelfGame } from '../library/shelf-game'

export const librarySchemas = {
  'library.list': z.object({}),
}

export interface LibraryReplies {
  /** The last played first, and then by title. */
  'library.list': { games: ShelfGame[] }
}
