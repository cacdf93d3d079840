import { z } from 'zod'
import { seatSchema, wholeNumber } from '../../base/fields'
import type { Seat } from '../../base/seats'
import type { Guest } from '../../engine/game'
import { move } from '../../engine/move-schema'
import { cardSchema, type CardId } from '../people/cards'

export const PLAYERS = { min: 4, max: 100 }
export const SUSPECTS = 4
export const ANSWER_MS = 20_000
export const PLACES_SHOWN = 5
export const FACTS = { usual: 10, most: 100 }

export const optionsSchema = z.strictObject({
  facts: wholeNumber('The number of facts', 1, FACTS.most).default(FACTS.usual),
  /** What is never asked, each as `strikeOf` gives it. */
  struck: z.array(z.string().max(200).includes('/')).max(5000).default([]),
})

/** It holds no words, so an erasure has only the card to reach. */
const questionSchema = z.strictObject({
  /** In the order that they are shown. */
  suspects: z.array(cardSchema).length(SUSPECTS),
  owner: cardSchema,
  /** Its place among the facts on the owner's card. */
  fact: z.int().min(0),
  /** The owner's, or null if they are not playing. */
  seat: seatSchema.nullable(),
})

export const moveSchema = z.discriminatedUnion('type', [
  move('identify', { card: cardSchema, seat: seatSchema.nullable() }),
  /** A latecomer takes the last seat. `card` is theirs, if they have one. */
  move('join', { card: cardSchema.nullable().default(null) }),
  /** The host fills in the question. With null the facts have run out. */
  move('ask', { question: questionSchema.nullable().default(null) }),
  move('answer', { seat: seatSchema, card: cardSchema }),
  move('time-up', {}),
  move('reveal', {}),
  move('skip', {}),
  move('show-scores', {}),
  move('end-match', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Question = z.infer<typeof questionSchema>
export type Move = z.infer<typeof moveSchema>

export type Event =
  | { type: 'asked'; number: number }
  | { type: 'joined'; seat: Seat }
  | { type: 'time-up' | 'revealed' | 'skipped' | 'scores-shown' | 'match-finished' }

/** By seat. */
export type Answers = (CardId | null)[]

export type Phase =
  | { kind: 'ready' }
  /** Once time is up, only the referee can enter an answer. */
  | { kind: 'asking'; question: Question; answers: Answers; timeUp: boolean }
  | { kind: 'revealed'; question: Question; answers: Answers }
  | { kind: 'scores' }
  | { kind: 'over' }

export interface State {
  seed: number
  options: Options
  deckSize: number
  /** By card id. A match file has none. */
  guests: readonly Guest[]
  /** How many of their facts can be asked. */
  askable: number
  /** The referee's word on which seat a card is, in place of what the names say. */
  identified: Record<CardId, Seat | null>
  phase: Phase
  revealed: Question[]
  skipped: Question[]
  totals: number[]
  /** Those who scored at the latest fact. */
  scorers: Seat[]
}

export interface Leader {
  seat: Seat
  place: number
  total: number
  /** What they had before the latest fact. */
  before: number
}

export interface Asked {
  /** Null once its card has been erased. */
  fact: { label: string; text: string } | null
  suspects: CardId[]
}

export interface Board {
  leaders: Leader[]
  /** How many more have as much as the last of them. */
  level: number
}

export type PhaseView =
  | { kind: 'ready' }
  | ({ kind: 'asking'; timeUp: boolean } & Asked)
  | ({
      kind: 'revealed'
      owner: CardId
      /** For each of the suspects, without the owner's own. */
      votes: number[]
      /** Whether the owner is playing, and scored. */
      fooled: boolean
    } & Asked)
  | ({ kind: 'scores' } & Board)
  | ({ kind: 'over' } & Board)

export interface View {
  phase: PhaseView
  /** How many facts have been revealed, and how many the match will have. */
  played: number
  length: number
  /** Who has answered, but not what. A seat is not told. */
  answered: Seat[]
  /** For the referee while no fact is up, by card id. */
  cards: Pick<Guest, 'name' | 'seat' | 'settled'>[]
  /** For a seat. It is told that the fact is its own only at the reveal. */
  own: { total: number; answer: CardId | null; isOwner: boolean } | null
  /** Once it is over: the options that play again. */
  again: Options | null
}
