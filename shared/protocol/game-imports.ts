import { z } from 'zod'
import type { Layout, Remark } from '../league/readings'
import { id } from './fields'
import type { Capped } from './imports'

const choices = z.object({ sheet: z.string().max(200).optional() })

export type GameChoices = z.infer<typeof choices>

/** `uploadId` is the answer to `POST /api/imports/games`, with the file's `?name`. */
export const gameImportSchemas = {
  'import.previewGames': z.object({ uploadId: id, choices }),
  'import.applyGames': z.object({ uploadId: id, choices }),
}

export interface GameImportReplies {
  'import.previewGames': GamesReport
  'import.applyGames': GamesReport
}

export interface GameNews {
  title: string
  /** Such as "2–4 players". */
  facts: string[]
}

/** What importing a file of games would do, or has done. */
export interface GamesReport {
  layout: Layout
  /** Those that the venue has neither saved nor played, with all their facts. */
  added: Capped<GameNews>
  /** With the facts that change. */
  filledIn: Capped<GameNews>
  alreadyHere: number
  /** Cells that could not be read, and facts in which the host's word stands against the file's. */
  doubts: Capped<Remark>
  skipped: Capped<Remark>
}
