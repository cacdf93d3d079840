import { z } from 'zod'
import { move } from '../../engine/move-schema'
import type { Seat } from '../../base/seats'
import { lineOfText } from '../../base/fields'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'
import { SIDES, type OpenCell, type Side, type Tile } from './grid'

export const optionsSchema = z.strictObject({
  ...commonOptions,
  closedHands: z.boolean().default(false),
  noReuse: z.boolean().default(false),
})

/** A place in the hand, from 0. It lets a card be played by someone who may not see it. */
const slotSchema = z.int().min(0)

export const moveSchema = z.discriminatedUnion('type', [
  move('choose-anchor', { card: cardSchema }),
  move('lay', { slot: slotSchema, side: z.enum(SIDES).optional() }),
  move('take-back', { slot: slotSchema }),
  move('start-over', {}),
  move('name-link', { link: lineOfText('The link') }),
  move('accept', { link: lineOfText('The link') }),
  move('reject', {}),
  move('pass', {}),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

/** Face up beside the anchor, but part of the hand until the link is accepted. */
export interface LaidCard extends Tile {
  slot: number
  side: Side
}

export interface Laying {
  kind: 'laying'
  anchor: Tile
  laid: LaidCard[]
  /** What the player says that they share, for the referee to accept or reject. */
  link: string | null
}

export type Phase =
  { kind: 'choosing' } | Laying | { kind: 'out'; seat: Seat } | { kind: 'blocked' }

export interface Link {
  seat: Seat
  text: string
  anchor: CardId
  cards: CardId[]
}

export interface Play {
  /** In the order played. */
  grid: Tile[]
  hands: CardId[][]
  pile: CardId[]
  links: Link[]
  player: Seat
  /** Turns in a row that began with the deck empty and played nothing. */
  passes: number
  phase: Phase
}

export type Event =
  | ({ type: 'linked'; drew: number } & Link)
  | { type: 'rejected'; seat: Seat }
  | { type: 'passed'; seat: Seat; drew: number }

export interface View {
  grid: Tile[]
  /** The cards with a free side. */
  anchors: CardId[]
  /** Where a card may go: beside the anchor once there is one, and beside any card until then. */
  cells: OpenCell[]
  /** Null for a card that is face down. */
  hands: (CardId | null)[][]
  cardsLeft: number
  links: Link[]
  player: Seat
  passes: number
  phase: Phase
}

export interface Secret {
  hand: CardId[]
}
