import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { daySchema } from '../base/calendar'
import type { Adjustment, Named, StoredResult } from '../league/ledger'
import type { ShownResult } from '../league/shown-result'
import { sheetSchema } from '../score-sheets/schemas'
import { pointsSchema } from '../ranking/rule-set'
import { id } from './fields'
import { heatRef } from './tournaments'

const reason = lineOfText('The reason')
/** `version` is the one that the referee was looking at. */
const target = { resultId: id, version: z.int(), reason: reason.optional() }
const cursorSchema = z.object({ date: daySchema, playedAt: z.number(), version: z.int() })

export const resultSchemas = {
  /** Without a date it is tonight's. Names that are new become players. */
  'result.enter': z.object({
    sheet: sheetSchema,
    date: daySchema.optional(),
    heat: heatRef.optional(),
    /** The sitting that it ends. Left out, it is any that awaits a result from just these players. */
    sittingId: id.optional(),
    /** The open score sheet that it is from, which is then closed. */
    sheetId: id.optional(),
    /** The phones' report that this result corrects. */
    reportId: id.optional(),
    /** The `playedAt` of tonight's latest result as the sheet was opened, or 0 with none. */
    since: z.number().optional(),
  }),
  /** What is left out stays as it was. */
  'result.correct': z.object({
    ...target,
    sheet: sheetSchema.optional(),
    date: daySchema.optional(),
  }),
  'result.void': z.object(target),
  /** Newest first. `after` is the `next` of the page before. */
  'result.page': z.object({
    after: cursorSchema.optional(),
    playerId: id.optional(),
    date: daySchema.optional(),
    /** Also lists the finished matches whose results are void, as those last stood. */
    withVoidMatches: z.boolean().optional(),
  }),
  'result.find': z.object({ resultId: id }),

  /** Without a date they are tonight's, and without a season they count in all that cover it. */
  'points.give': z.object({
    playerId: id,
    points: pointsSchema.refine((points) => points !== 0, 'Give more or fewer points than 0.'),
    reason,
    date: daySchema.optional(),
    seasonId: id.optional(),
  }),

  'change.page': z.object({ before: z.int().optional() }),
  'change.reverse': z.object({ change: z.int() }),
}

export interface ResultRecord extends Omit<StoredResult<Named>, 'sessionId'> {
  /** If it was played for a tournament's heat. */
  heat?: HeatPlayed
  /** Where a ruling has changed its sides. A correction starts from these. */
  typedSides?: StoredResult<Named>['sides']
  /** Whether a ruling takes points off a score that it does not have. */
  hasIdleRuling?: boolean
}

export interface HeatPlayed {
  /** "Spring Cup, Semi-final 2". */
  title: string
  /** Whether the tournament goes by this playing, of however many the heat has had. */
  counts: boolean
  playings: number
}

export type ChangeAction = 'entered' | 'corrected' | 'voided' | 'gave-points' | 'reversed'

export interface Change {
  number: number
  madeAt: number
  action: ChangeAction
  reason: string | null
  /** Whether its subject is still as this change left it. */
  reversible: boolean
  subject:
    | { kind: 'result'; before: ResultRecord | null; after: ResultRecord | null }
    | { kind: 'points'; adjustment: Adjustment; player: Named; stands: boolean }
}

export interface ResultPage {
  results: ResultRecord[]
  next: z.infer<typeof cursorSchema> | null
}

/** `change` is the number under which it was logged, for reversing it. */
export interface Logged {
  change: number
  /** What the result counts as, where a ruling makes that other than what was sent. */
  ruled?: ShownResult
}

export interface ResultReplies {
  'result.enter': Logged
  'report.confirm': Logged
  'result.correct': Logged
  'result.void': Logged
  'result.page': ResultPage
  /** Null once it is void. */
  'result.find': { result: ResultRecord | null }
  'points.give': Logged
  'change.page': { changes: Change[]; next: number | null }
  'change.reverse': Logged
}
