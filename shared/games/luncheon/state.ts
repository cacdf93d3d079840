import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Seat } from '../../base/seats'
import { lineOfText } from '../../base/fields'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const BOARD_SIZE = 10

export const optionsSchema = z.strictObject({
  ...commonOptions,
  earlyGuess: z.boolean().default(false),
  threeGuesses: z.boolean().default(false),
  fitsWording: z.boolean().default(false),
})

export const ruleSchema = lineOfText('The rule')

export const moveSchema = z.discriminatedUnion('type', [
  move('lock-in', { rule: ruleSchema, guests: z.array(cardSchema) }),
  move('ask', { card: cardSchema }),
  move('correct', { guests: z.array(cardSchema) }),
  move('guess-early', {}),
  move('keep-asking', {}),
  move('word-guess', { text: lineOfText('The guess') }),
  move('judge', { right: z.boolean() }),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

/** The Luncheoneer's secret. Guests are kept in the order of the board. */
export interface GuestList {
  rule: string
  guests: CardId[]
}

export type Winner = 'guessers' | 'luncheoneer'

type Guessing = { kind: 'guessing'; text: string | null }
type Revealed = { kind: 'revealed'; winner: Winner }

export type Phase =
  { kind: 'choosing' } | ({ list: GuestList } & ({ kind: 'asking' } | Guessing | Revealed))

export interface Play {
  board: CardId[]
  luncheoneer: Seat
  /** An early guess leaves this as it is, so that the asking can pick up again. */
  asker: Seat
  asked: CardId[]
  /** Null for a guess that nobody typed. */
  wrongGuesses: (string | null)[]
  corrections: number
  phase: Phase
}

export interface Answer {
  card: CardId
  invited: boolean
}

export type Event =
  | { type: 'role-passed'; seat: Seat }
  | { type: 'locked-in'; seat: Seat; count: number }
  | ({ type: 'answered'; seat: Seat } & Answer)
  /** `changed` holds only answers that the room had already been given. */
  | { type: 'corrected'; count: number; changed: Answer[] }
  | { type: 'guessing-early' }
  | { type: 'asking-again' }
  | { type: 'guess-worded'; text: string }
  | { type: 'judged'; right: boolean; guessesLeft: number }
  | { type: 'revealed'; rule: string }

export interface View {
  board: CardId[]
  luncheoneer: Seat
  /** How many may come. Null until the rule is locked in. */
  count: number | null
  /** In the order of asking. The reveal adds any that were never asked about. */
  answers: Answer[]
  wrongGuesses: (string | null)[]
  guessesLeft: number
  corrections: number
  phase:
    | { kind: 'choosing' }
    | { kind: 'asking'; asker: Seat }
    | (Guessing & { early: boolean })
    | (Revealed & { rule: string })
}
