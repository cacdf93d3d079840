import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { RoundScore } from '../../engine/result'
import { seatSchema, lineOfText } from '../../base/fields'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const TARGET = { min: 1, usual: 10, max: 50 }

export const optionsSchema = z.strictObject({
  ...commonOptions,
  target: z.int().min(TARGET.min).max(TARGET.max).default(TARGET.usual),
})

export const moveSchema = z.discriminatedUnion('type', [
  move('play-card', { seat: seatSchema, card: cardSchema }),
  move('say-word', { word: lineOfText('The word').nullable().default(null) }),
  move('count', {}),
  move('vote', { seat: seatSchema, card: cardSchema }),
  move('fingers', { seat: seatSchema, card: cardSchema.nullable() }),
  move('reveal', {}),
  move('move-on', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

/** A card for each seat that has had its say, or null from one that gave none. */
export type Choices = Partial<Record<Seat, CardId | null>>

export interface ShownCard {
  card: CardId
  player: Seat
}

export interface RevealedCard extends ShownCard {
  voters: Seat[]
}

/** How one seat's points for a Dream came about. */
export interface Working {
  seat: Seat
  /** Null for the Dreamer. */
  vote: 'right' | 'wrong' | 'own-card' | 'none' | null
  votesDrawn: number
  points: number
}

export interface Reveal {
  cards: RevealedCard[]
  everyoneFoundIt: boolean
  /** By seat. */
  workings: Working[]
}

interface Voting {
  kind: 'voting'
  word: string | null
  cards: ShownCard[]
  counted: boolean
  votes: Choices
  /** Whether the referee has entered any of them, and so may want to correct one. */
  entered: boolean
}

type Revealed = { kind: 'revealed'; word: string | null } & Reveal

/** A played card stays in its hand until all are shown, so a Dream can be dropped at no cost. */
export type Phase =
  | { kind: 'dreaming' }
  | { kind: 'telling'; card: CardId }
  | { kind: 'playing'; word: string | null; played: Choices }
  | Voting
  | Revealed
  | { kind: 'won' }

export interface Play {
  hands: CardId[][]
  pile: CardId[]
  discards: CardId[]
  dreamer: Seat
  scores: number[]
  dreams: RoundScore[]
  phase: Phase
}

export type Event =
  | { type: 'card-played'; seat: Seat }
  | { type: 'word-said'; seat: Seat; word: string | null }
  | { type: 'cards-shown'; count: number }
  | { type: 'counted' }
  | { type: 'voted'; seat: Seat }
  | { type: 'passed-over'; seat: Seat }
  | { type: 'revealed'; dreamer: Seat; card: CardId; foundBy: number }
  | { type: 'dream-passed'; seat: Seat }

/** `waiting` runs clockwise from the Dreamer, whatever the order in which people acted. */
export type PublicPhase =
  | { kind: 'dreaming' }
  | { kind: 'telling' }
  | { kind: 'playing'; word: string | null; waiting: Seat[]; skipped: Seat[] }
  | { kind: 'voting'; word: string | null; cards: CardId[]; counted: boolean; waiting: Seat[] }
  | (Revealed & { targetReached: boolean })
  | { kind: 'won' }

export interface View {
  /** Which Dream this is, from 1. */
  number: number
  dreamer: Seat
  /** Everyone but the Dreamer, clockwise. */
  voters: Seat[]
  phase: PublicPhase
}

export interface Secret {
  hand: CardId[]
  played: CardId | null
  vote: CardId | null
}
