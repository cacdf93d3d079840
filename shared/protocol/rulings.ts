import { z } from 'zod'
import type { Day } from '../base/calendar'
import { lineOfText } from '../base/fields'
import type { Named } from '../league/ledger'
import { PENALTIES, takesPoints, type Penalty } from '../league/penalties'
import { pointsSchema } from '../ranking/rule-set'
import { id } from './fields'
import { heatRef } from './tournaments'

export const INFRACTIONS = ['slow-play', 'rules-error', 'late', 'conduct', 'other'] as const
export const LONGEST_NOTE = 200

export type Infraction = (typeof INFRACTIONS)[number]

/** The game that a ruling bears on. An entrant's bears on the next result that they have. */
const subject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sitting'), sittingId: id }),
  z.object({ kind: z.literal('heat'), ...heatRef.shape }),
  z.object({ kind: z.literal('result'), resultId: id }),
  z.object({ kind: z.literal('entrant'), tournamentId: id, entrantId: id }),
])

export type RulingSubject = z.infer<typeof subject>

export const rulingSchemas = {
  'ruling.about': z.object({ subject }),
  /** Those of its tournament, its evening and its season, newest first. */
  'ruling.earlier': z.object({ subject, playerId: id }),
  'ruling.give': z
    .object({
      subject,
      playerId: id,
      infraction: z.enum(INFRACTIONS),
      penalty: z.enum(PENALTIES),
      points: pointsSchema.optional(),
      note: lineOfText('The note', LONGEST_NOTE).optional(),
    })
    .refine(
      ({ penalty, points = 0 }) => !takesPoints(penalty) || points > 0,
      'Say how many points come off.',
    ),
  /** With false it stands again. */
  'ruling.undo': z.object({ rulingId: id, undone: z.boolean() }),
}

/** What a ruling would bear on. */
export interface RulingCase {
  title: string
  players: Named[]
  hasResult: boolean
  isSeries: boolean
  /** Whether a ruling is waiting to change its result. */
  isRuled: boolean
  /** The name of the one that a disqualification puts them out of. */
  tournament: string | null
  /** Whose standings points come off. A knockout has none of its own. */
  standings: 'tournament' | 'league'
}

export interface EarlierRuling {
  id: string
  date: Day
  /** Its tournament's name, or its game's title. */
  where: string | null
  /** Whether it is of the same tournament or evening. */
  thisEvent: boolean
  infraction: Infraction
  penalty: Penalty
  points: number
  note: string | null
  stands: boolean
  /** Whether it takes points off a score that its result does not have. */
  isIdle: boolean
}

export interface RulingReplies {
  'ruling.about': RulingCase
  'ruling.earlier': { rulings: EarlierRuling[] }
  /** `waits` is whether it is to change a result that is still to come. */
  'ruling.give': { rulingId: string; waits: boolean }
}
