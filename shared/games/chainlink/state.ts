import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Seat } from '../../base/seats'
import { lineOfText } from '../../base/fields'
import type { CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const optionsSchema = z.strictObject({
  ...commonOptions,
  openHands: z.boolean().default(true),
  /** Null plays without a turn timer. */
  turnSeconds: z.int().min(5).max(600).nullable().default(null),
  lastLap: z.boolean().default(false),
})

const endSchema = z.strictObject({ chain: z.int().min(0), side: z.enum(['left', 'right']) })

export const moveSchema = z.discriminatedUnion('type', [
  // Places in the hand, so that the referee can enter a claim without seeing a closed one.
  move('claim', { places: z.array(z.int().min(0)), onto: endSchema.nullable().default(null) }),
  move('word-link', { text: lineOfText('The link') }),
  move('accept', {}),
  move('reject', {}),
  move('pass', {}),
  move('time-up', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>
export type End = z.infer<typeof endSchema>

/** The cards of one turn, and what they share if anybody typed it. */
export interface Link {
  cards: CardId[]
  text: string | null
}

/** Its links, and the cards within them, run from left to right. */
export interface Chain {
  owner: Seat
  links: Link[]
}

/** Its cards run outwards from the end that they join. With no end, they start a chain. */
export interface Claim extends Link {
  onto: End | null
}

/** Claimed cards stay in the hand until they are accepted. */
export type Phase = { kind: 'choosing' } | ({ kind: 'claimed' } & Claim) | { kind: 'over' }

export type Linked = { seat: Seat; chain: number; length: number } & Link

/** How a turn, or a try at one, came out. */
export type Outcome =
  | ({ type: 'started' } & Linked)
  | ({ type: 'extended' } & Linked)
  | ({ type: 'stolen'; from: Seat } & Linked)
  | { type: 'rejected'; seat: Seat }
  | { type: 'passed'; seat: Seat; timedOut: boolean; drew: boolean }

export interface Play {
  hands: CardId[][]
  pile: CardId[]
  /** In the order in which they were started, which is how a move names one. */
  chains: Chain[]
  player: Seat
  /** The turns left of the last lap, this one included. Null until it begins. */
  lastTurns: number | null
  latest: Outcome | null
  phase: Phase
}

export type Event =
  | Outcome
  | { type: 'claimed'; seat: Seat; cards: CardId[] }
  | { type: 'link-worded'; text: string }
  | { type: 'last-lap' }

export interface View {
  /** Null when hands are closed. */
  hands: CardId[][] | null
  handSizes: number[]
  cardsLeft: number
  chains: Chain[]
  /** The open ends in the order of their numbers, and who is at each. */
  ends: { end: End; card: CardId }[]
  /** How many cards a new chain takes. */
  fewestToStart: number
  player: Seat
  lastTurns: number | null
  latest: Outcome | null
  phase: Phase
}

export interface Secret {
  hand: CardId[]
}
