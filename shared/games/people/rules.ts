import { z } from 'zod'
import type { Game, Timer } from '../../engine/game'
import type { Poll } from '../../engine/poll'
import type { Random } from '../../base/random'
import { refuse } from '../../base/refusal'
import type { RoundScore } from '../../engine/result'
import { seatSchema } from '../../base/fields'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from './cards'

/** Spread these into every people game's options schema. */
export const commonOptions = {
  /** Null draws the starting player at random. */
  firstPlayer: seatSchema.nullable().default(null),
  /** Fixes the top of the shuffled deck, first card first. */
  order: z.array(cardSchema).default([]),
}

export interface CommonOptions {
  firstPlayer: Seat | null
  order: CardId[]
}

/** What a rule may read beside its own state. */
export interface Setting<Options> {
  seats: number
  options: Options
  /** What the referee has added to each seat's score. */
  adjustments: number[]
}

/** What a rule may also use while it plays a move. */
export interface Turn<Options, Event> extends Setting<Options> {
  /** The version that the match began under. */
  rulesVersion: number
  random: Random
  /** The whole room reads the log, so an event never holds a secret. */
  log: Event[]
  /** The name on a card. A match file has none, so a rule may use it only to refuse. */
  nameOf(card: CardId): string | null
}

interface Opening<Options> {
  seats: number
  options: Options
  random: Random
  /** Shuffled, and the game's to keep. */
  cards: CardId[]
  first: Seat
}

export interface Team {
  seats: Seat[]
  /** Null until it is decided. */
  outcome: 'won' | 'lost' | null
}

/** Who is playing against whom. A ranked game's places follow from its scores. */
export type Contest =
  | { kind: 'ranked'; scores: number[] }
  | { kind: 'teams' | 'one-against-all' | 'co-operative'; sides: Team[] }

/**
 * What one people game has to say for itself. `peopleGame` adds all that the eight share. `Play` is
 * the game's own state, and the functions that return nothing change a draft of it, or `refuse`.
 */
export interface PeopleRules<
  Options extends CommonOptions,
  Play,
  Move,
  View,
  Event,
  Secret = never,
> {
  id: string
  title: string
  /** As a `Game`'s, and 1 if not given. */
  rulesVersion?: number
  players: { min: number; max: number }
  /** The kind of its contest, unless that is ranked. */
  sides?: Exclude<Contest['kind'], 'ranked'>
  lead?: Game['lead']
  options: z.ZodType<Options>
  phoneOptions?: Partial<Options>
  forRealPeople?: Partial<Options>
  titleWith?(options: Partial<Options>): string | null
  move: z.ZodType<Move>
  cardsNeeded(seats: number): number
  /** For a game that goes through its cards many times: it is dealt all but a few spares. */
  usesWholeDeck?: true
  /** For a game whose set-up starts by drawing a whole hand for each seat in turn. */
  handSize?: number

  setup(opening: Opening<Options>): Play
  play(play: Play, move: Move, turn: Turn<Options, Event>): void
  /** Moves on from whoever the table is waiting for. */
  skipTurn(play: Play, turn: Turn<Options, Event>): void
  mayMove(play: Play, seat: Seat, move: Move): boolean
  /** As a `Game`'s. */
  secretHolders?(play: Play, move: Move, setting: Setting<Options>): Seat[]
  prompt?(play: Play): string | null
  isOneOfMany?(move: Move): boolean
  continuesTurn?(move: Move): boolean
  mayTap?(play: Play, seat: Seat, choice: number | null): boolean
  poll?(play: Play): Poll | null
  timer?(play: Play, setting: Setting<Options>): Timer<Move> | null

  /** What the whole room may know, built up field by field. */
  view(play: Play, setting: Setting<Options>): View
  /** What one seat may know beyond that: their phone's, or theirs to see behind the cover. */
  secret?(play: Play, seat: Seat, setting: Setting<Options>): Secret | null
  /** The cards that the room can see, for the referee to enlarge or withdraw. */
  onShow(play: Play, setting: Setting<Options>): CardId[]
  /** The other cards that one seat's phone may read. */
  inHand?(play: Play, seat: Seat): CardId[]

  isOver(play: Play): boolean
  contest(play: Play, setting: Setting<Options>): Contest
  rounds?(play: Play): RoundScore[]
  /** Options to change for "Play again", beyond passing on the first turn. */
  moveRolesOn?(play: Play, setting: Setting<Options>): Partial<Options>
}

export function checkSeat(seat: Seat, { seats }: { seats: number }): void {
  if (seat >= seats) refuse('no-such-seat', `There is no seat ${seat} at this table.`)
}
