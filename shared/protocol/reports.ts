import { z } from 'zod'
import { LAST_PLACE, MOST_PLAYERS, sheetSchema, type Sheet } from '../league/score-sheet'
import type { ShownResult } from '../league/shown-result'
import { id } from './fields'
import type { heatRef } from './tournaments'

const lineSchema = z.object({
  /** Indexes of the table's sides. Several make a team. */
  sides: z.array(z.int().min(0)).max(MOST_PLAYERS),
  /** As it was typed. */
  score: z.string().max(30).optional(),
  place: z.int().min(1).max(LAST_PLACE).optional(),
})

/** What a phone may send about its table's games. */
export const reportingSchemas = {
  /** `tableId` and `turn` are as the phone was told them. A heat's `game` is the tournament's. */
  report: sheetSchema.pick({ game: true, decidedBy: true }).extend({
    tableId: id,
    turn: z.int().min(1),
    lines: z.array(lineSchema).max(MOST_PLAYERS),
  }),
  games: z.object({}),
  /** Pages count from 0. */
  standings: z.object({ page: z.int().min(0) }),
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
  /** Null for a heat. */
  sittingId: string | null
  accounts: (Account & { submissionId: string; sheet: Sheet })[]
}
