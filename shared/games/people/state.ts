import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Random } from '../../base/random'
import { seatSchema, lineOfText, wholeNumber } from '../../base/fields'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from './cards'
import type { Setting } from './rules'

/** What the referee can do in every people game. */
export const refereeMoveSchema = z.discriminatedUnion('type', [
  move('skip-turn', {}),
  move('adjust-score', {
    seat: seatSchema,
    points: wholeNumber('An adjustment', -99, 99).refine(
      Boolean,
      'An adjustment cannot be 0 points.',
    ),
    reason: lineOfText('The reason'),
  }),
  move('withdraw-card', { card: cardSchema }),
  move('end-match', {}),
])

export type RefereeMove = z.infer<typeof refereeMoveSchema>

export type RefereeEvent =
  | { type: 'turn-skipped' }
  | { type: 'score-adjusted'; seat: Seat; points: number; reason: string }
  | { type: 'card-withdrawn' }
  | { type: 'match-finished'; early: boolean }

export interface PeopleState<Options, Play> extends Setting<Options> {
  rulesVersion: number
  random: Random
  first: Seat
  cardNames: readonly string[]
  play: Play
  /** The cards that were given to the game, and those kept back to replace any that is withdrawn. */
  dealt: CardId[]
  spares: CardId[]
  /** A withdrawn card keeps its id and its place, and shows this spare's face from then on. */
  standIns: Record<CardId, CardId>
  /** The scores before the first move. A match that is ended on these ranks nobody. */
  openingTotals: number[]
  endedEarly: boolean
}

export function isRefereeMove(candidate: unknown): candidate is RefereeMove {
  const type = (candidate as { type?: unknown } | null)?.type
  return refereeMoveSchema.options.some((option) => option.shape.type.value === type)
}
