import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const HAND_SIZE = 3
export const PAIR = 2
export const MOST_LAPS = 5

export const optionsSchema = z.strictObject({
  ...commonOptions,
  laps: z.int().min(1).max(MOST_LAPS).default(1),
  /** Null leaves pitches untimed. */
  pitchSeconds: z.int().min(5).max(300).nullable().default(null),
  /** Changes words and no rule. Refusals are worded to suit either. */
  friendship: z.boolean().default(false),
})

export const moveSchema = z.discriminatedUnion('type', [
  move('introduce', { card: cardSchema }),
  move('put-forward', { card: cardSchema }),
  move('end-pitch', {}),
  move('time-up', {}),
  move('pick', { card: cardSchema }),
  move('next-turn', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

export interface Suitor {
  seat: Seat
  card: CardId
}

/** The Bachelor's card, and the suitors in the order in which they were played. */
export interface Courtship {
  card: CardId
  suitors: Suitor[]
}

export type Phase =
  | { kind: 'introducing' }
  | ({ kind: 'choosing'; seat: Seat } & Courtship)
  | ({ kind: 'pitching'; seat: Seat } & Courtship)
  | ({ kind: 'picking' } & Courtship)
  /** The cards stay on the table, so that the room can see the pair. */
  | ({ kind: 'settled'; winner: Suitor | null } & Courtship)
  | { kind: 'over' }

/** One Bachelor's turn, once it is settled. */
export interface Outcome {
  bachelor: Seat
  suitors: Seat[]
  winner: Seat | null
}

export interface Play {
  hands: CardId[][]
  pile: CardId[]
  discards: CardId[]
  /** Every pair that has been won. The scores are in `outcomes`, and outlast these. */
  kept: CardId[]
  bachelor: Seat
  /** Counted from 1, across the laps. */
  turn: number
  outcomes: Outcome[]
  phase: Phase
}

export type Event =
  | { type: 'introduced'; seat: Seat; card: CardId }
  | { type: 'put-forward'; seat: Seat; card: CardId }
  | { type: 'time-up'; seat: Seat }
  | { type: 'picked'; bachelor: Seat; card: CardId; winner: Suitor }
  | { type: 'unmatched'; bachelor: Seat }
  | { type: 'role-passed'; seat: Seat }
  | { type: 'reshuffled'; withPairs: boolean }

export interface View {
  hands: CardId[][]
  bachelor: Seat
  /** Everyone else, in the order in which they play. */
  rivals: Seat[]
  turn: number
  turns: number
  phase: Phase
}
