import { z } from 'zod'
import { move } from '../../engine/move-schema'
import { seatSchema, lineOfText } from '../../base/fields'
import { raceMove, type Tap } from '../../engine/race'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const optionsSchema = z.strictObject({
  ...commonOptions,
  invalidSitsOut: z.boolean().default(false),
})

export const moveSchema = z.discriminatedUnion('type', [
  move('ask', { seat: seatSchema }),
  raceMove,
  move('overrule', { seat: seatSchema }),
  move('word-question', { text: lineOfText('The question') }),
  move('mark', { card: cardSchema, yes: z.boolean() }),
  move('check', {}),
  move('reject', {}),
  move('lay-out', {}),
  move('reshuffle', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

export interface Question {
  asker: Seat
  text: string | null
  yes: CardId[]
  /** The race that the asker won, earliest first. Empty where the referee picked them. */
  taps: Tap[]
}

export type Phase =
  | { kind: 'open' }
  | { kind: 'close'; taps: Tap[] }
  | ({ kind: 'asking' } & Question)
  /** The six stay where they lay, so that the room can watch the card being drawn. */
  | ({ kind: 'drawn'; card: CardId; place: number } & Question)

export interface Play {
  board: CardId[]
  pile: CardId[]
  kept: CardId[][]
  sittingOut: Seat | null
  phase: Phase
}

export type Event =
  | { type: 'asked'; seat: Seat }
  | { type: 'buzzed'; seat: Seat; taps: Tap[] }
  | { type: 'close-race'; taps: Tap[] }
  | { type: 'overruled'; seat: Seat }
  | { type: 'question-worded'; text: string }
  | { type: 'invalid'; seat: Seat; yes: number | null; sitsOut: boolean }
  | { type: 'kept'; seat: Seat; card: CardId }
  | { type: 'laid-out'; card: CardId }
  | { type: 'reshuffled' }

export interface View {
  /** The six as they lie, the one just drawn included. */
  board: CardId[]
  cardsLeft: number
  sittingOut: Seat | null
  phase: Phase
}
