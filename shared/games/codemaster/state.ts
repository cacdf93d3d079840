import { z } from 'zod'
import { move } from '../../engine/move-schema'
import { seatSchema, lineOfText } from '../../base/fields'
import type { Seat } from '../../base/seats'
import { cardSchema, type CardId } from '../people/cards'
import { commonOptions } from '../people/rules'

export const optionsSchema = z.strictObject({
  ...commonOptions,
  /** Null draws the teams. */
  teams: z
    .tuple([z.array(seatSchema), z.array(seatSchema)])
    .nullable()
    .default(null),
  suddenDeath: z.boolean().default(false),
  ownTeamGuesses: z.boolean().default(false),
})

const sideSchema = z.literal([0, 1])

export const moveSchema = z.discriminatedUnion('type', [
  move('draw-teams', {}),
  move('join-team', { seat: seatSchema, team: sideSchema }),
  move('make-codemaster', { seat: seatSchema }),
  move('confirm-teams', {}),
  move('choose-spy', { card: cardSchema }),
  move('give-clue', { word: lineOfText('The clue').nullable().default(null) }),
  move('guess', { card: cardSchema }),
])

export type Options = z.infer<typeof optionsSchema>
export type Move = z.infer<typeof moveSchema>

/** Which of the two teams. */
export type Side = z.infer<typeof sideSchema>

/** Each team lists its Codemaster first, and then the others in the order that they take over. */
export type Teams = [Seat[], Seat[]]

export interface Guess {
  team: Side
  card: CardId
}

export interface Clue {
  team: Side
  /** Null if it was only spoken. */
  word: string | null
  guesses: Guess[]
}

/** Nothing in a phase is secret: the Spy is named only by the last. */
export type Phase =
  | { kind: 'arranging' }
  | { kind: 'choosing' }
  | { kind: 'clueing'; team: Side }
  | { kind: 'guessing'; team: Side }
  | { kind: 'revealed'; spy: CardId; winner: Side; by: 'right-guess' | 'sudden-death' }

export interface Play {
  /** All twelve keep their places, so that a card's number never changes. */
  board: CardId[]
  removed: CardId[]
  teams: Teams
  /** Whichever team this player is on gives the first clue. */
  first: Seat
  spy: CardId | null
  clues: Clue[]
  phase: Phase
}

export type Event =
  | { type: 'teams-drawn' }
  | { type: 'teams-confirmed'; codemasters: [Seat, Seat] }
  | { type: 'spy-chosen'; atRandom: boolean }
  | { type: 'clue-given'; seat: Seat; word: string | null }
  | { type: 'missed'; team: Side; card: CardId }
  | { type: 'spy-revealed'; card: CardId; winner: Side }

export interface View {
  board: CardId[]
  removed: CardId[]
  teams: Teams
  /** The team that gives the first clue. */
  opener: Side
  /** Any one of these moves for them all. */
  waitingFor: Seat[]
  clues: Clue[]
  phase: Phase
}

export interface Secret {
  spy: CardId
}
