import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Seat } from '../../base/seats'
import { lineOfText } from '../../base/fields'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

/** The starting player is the Keeper. */
export const optionsSchema = z.strictObject({ ...commonOptions })

export const moveSchema = z.discriminatedUnion('type', [
  move('pick', { card: cardSchema }),
  move('word-question', { text: lineOfText('The question') }),
  move('reject', {}),
  move('answer', { yes: z.boolean() }),
  move('mark', { card: cardSchema, out: z.boolean() }),
  // `cards` are the marks that the sender saw, since anybody may change them at any moment.
  move('remove', { cards: z.array(cardSchema).optional() }),
  move('reveal', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

export interface Question {
  asker: Seat
  text: string | null
}

export interface Answered extends Question {
  yes: boolean
  /** The cards that the table chose to remove, in the order of the board. */
  batch: CardId[]
}

/** Every phase is public. Only the last one names the friend. */
export type Phase =
  | { kind: 'picking' }
  | ({ kind: 'asking' } & Question)
  | ({ kind: 'marking' } & Answered)
  /** The batch is settled, and the room waits to learn whether the friend is in it. */
  | ({ kind: 'suspense' } & Answered)
  | { kind: 'revealed'; friend: CardId; won: boolean }

export interface Play {
  keeper: Seat
  /** All twelve as dealt, so that a card keeps its number while others leave. */
  board: CardId[]
  friend: CardId | null
  /** The turns that are over, oldest first. */
  questions: Answered[]
  /** How many questions have been rejected. */
  rejections: number
  phase: Phase
}

export type Event =
  | { type: 'keeper-changed'; seat: Seat }
  | { type: 'picked'; seat: Seat }
  | { type: 'question-worded'; text: string }
  | { type: 'rejected'; seat: Seat }
  | { type: 'answered'; seat: Seat; yes: boolean }
  | { type: 'batch-settled'; cards: CardId[] }
  | { type: 'friend-safe'; left: number }
  | { type: 'revealed'; card: CardId; won: boolean }

export interface View {
  keeper: Seat
  board: CardId[]
  /** The cards that have not been removed. */
  left: CardId[]
  questions: Answered[]
  phase: Phase
}

/** The Keeper's alone. */
export interface Secret {
  friend: CardId
}
