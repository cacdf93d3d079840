import { z } from 'zod'
import type { ShownResult } from '../league/shown-result'
import { id } from './fields'
import type { heatRef } from './tournaments'

/** What a phone may ask about the evening. To report a game, see `guestSheetSchemas`. */
export const reportingSchemas = {
  /** Titles to choose from: those that fit the text, or with none the last played. */
  games: z.object({ text: z.string().max(200) }),
  /** Names to choose from for a game at no table: tonight's people that fit the text, then a few others. */
  players: z.object({ text: z.string().max(200) }),
  /** Pages count from 0. */
  standings: z.object({ page: z.int().min(0) }),
  /** Why that row of the standings is behind the one above, and ahead of the one below. */
  why: z.object({ index: z.int().min(0) }),
  'check-in': z.object({}),
}

/** What the referee does with a report. To correct one, see `result.enter`. */
export const reportSchemas = {
  'report.confirm': z.object({ reportId: id, submissionId: id }),
  'report.reject': z.object({ reportId: id }),
  /** Takes a rejection back. */
  'report.restore': z.object({ reportId: id }),
}

/** A result as some of a table's players say it was. */
export interface Account {
  by: string[]
  result: ShownResult
}

/** All that one table has reported about one game. Several accounts are a dispute. */
export interface WaitingReport {
  id: string
  /** "Table 3, round 2", or a heat's title. */
  title: string
  heat: z.infer<typeof heatRef> | null
  /** Null for a heat, and for a game at no table. */
  sittingId: string | null
  accounts: (Account & { submissionId: string })[]
}
