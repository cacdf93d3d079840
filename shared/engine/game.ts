import { produce } from 'immer'
import type { z } from 'zod'
import type { Poll } from './poll'
import type { Random } from '../base/random'
import { attempt, parseOrRefuse, refuse, type Refusal } from '../base/refusal'
import type { Result, RoundScore } from './result'
import type { Seat } from '../base/seats'

export type Viewer = { kind: 'referee' } | { kind: 'screen' } | { kind: 'seat'; seat: Seat }

/** The card of somebody who may be in the room. */
export interface Guest {
  /** Its id in the host's deck. */
  id: string
  name: string
  facts: { label: string; text: string }[]
  /** The seat that they play, alone or in a team. It is only a guess unless it is `settled`. */
  seat: Seat | null
  settled: boolean
}

export interface Table<Options> {
  seats: number
  seed: number
  options: Options
  /** The version of the rules that the match began under, if not the latest. */
  rulesVersion?: number
  /** How many people the deck holds, for a game that is played with them. */
  deckSize?: number
  /** Their names by card id, where known, for a rule that compares what was said with them. */
  cardNames?: readonly string[]
  /** By card id, for a `quiz`. A match file has none, so no move may depend on them. */
  guests?: readonly Guest[]
}

/** A state, and what the room saw happen on the way to it. Events never hold a secret. */
export interface Step<State, Event> {
  state: State
  events: Event[]
}

/** A move that the host submits when it is due. */
export interface Timer<Move> {
  move: Move
  /**
   * A number of milliseconds always runs. The other two run only while the referee is playing too:
   * `pace` is their chosen pace, and `countdown` counts the table back in after an interruption.
   */
  wait: number | 'pace' | 'countdown'
}

/** Answers a question from outside about a state, or refuses it. */
export type Lookup<State> = (state: State, question: unknown) => unknown

/** Something that a player did, for which an evening has an award. */
export interface Feat {
  seat: Seat
  kind: 'won-challenge' | 'fined'
}

export interface Standing {
  totals: number[]
  places: number[]
}

export interface Game<
  Options = unknown,
  State = unknown,
  Move = unknown,
  View = unknown,
  Event = unknown,
> {
  id: string
  title: string
  /** What the room sees in its place, if an option renames the game. */
  titleWith?(options: Partial<Options>): string | null
  /** Raised by any change that would play a released log differently. */
  rulesVersion: number
  players: { min: number; max: number }
  /** How many leaders the room is shown, in a game that hides everybody else's score. */
  placesShown?: number
  /** The kind of its results, unless each plays alone. It sets up the score sheet. */
  sides?: 'teams' | 'one-against-all' | 'co-operative'
  /**
   * The role that one person keeps when a large group plays in teams. It is the starting player's,
   * or with `sides` the first seat's of each in the option `teams`. `sides` names their teams.
   * Such a match refuses the types of move that change the sides, `regrouping`, or their leads,
   * `promoting`. A heat between two teams refuses only the first.
   */
  lead?: { title: string; sides?: string[]; regrouping?: string[]; promoting?: string[] }
  options: z.ZodType<Options>
  /** The options that a new match starts with, where some do not suit a table of this size. */
  fitted?(options: Options, seats: number): Options
  /** Whether these options say which cards are dealt. A table's tablet may not pass such. */
  fixesDeal(options: Options): boolean
  /** What set-up offers in place of the usual defaults when every seat has a phone. */
  phoneOptions?: Partial<Options>
  move: z.ZodType<Move>
  /** For a game that is played with a deck of people, which it knows only by card id. */
  deck?: {
    needed(seats: number): number
    /** The options that deal these cards in this order, after any that are already fixed on top. */
    dealingFirst?(options: Options, cards: number[], seats: number, random: Random): Options
    /** What a deck of real people plays with, where the host has not chosen. */
    forRealPeople?: Partial<Options>
    /** The cards that now show another card's face. The same object until that changes. */
    standIns?(state: State): Record<number, number>
    /** The cards whose faces a phone is sent: those on show, and its own hand if it has a seat. */
    seenFrom(state: State, seat: Seat | null): number[]
  }
  /**
   * For a game that asks the room about its own people. Its `deck` has to be of real people, and is
   * never topped up. Every page is sent only the names and portraits that are `seenFrom` it.
   */
  quiz?: {
    /** Refuses a new match whose cards leave nothing to ask. */
    check(options: Options, cards: Pick<Guest, 'id' | 'facts'>[]): void
    /** The move as it is recorded: a question is the host's to choose, whatever a page sent. */
    posed(state: State, move: Move): Move
  }

  setup(table: Table<Options>): State | Refusal
  apply(state: State, move: Move): Step<State, Event> | Refusal
  /** Whether the player in `seat` may make this move themselves. The referee may make any. */
  mayMove(state: State, seat: Seat, move: Move): boolean
  /**
   * The seats whose secret this move would set or give away, even by being refused. A table's tablet
   * may not make it for those who have phones.
   */
  secretHolders?(state: State, move: Move): Seat[]
  /** The move with the host's seed in place of any that it carries, which a tablet must not know. */
  reseeded?(move: Move, seed: number): Move
  /**
   * Names a question that several may answer at once, such as a vote: their moves are all kept
   * for as long as the name stays the same. Otherwise, and with null, each move starts a new prompt.
   */
  prompt?(state: State): string | null
  /**
   * Whether this is one of the answers that phones give to a `prompt` while the referee is entering
   * others. Undo reaches past those for the referee's own.
   */
  isOneOfMany?(move: Move, events: Event[]): boolean
  /** Where only phones have answered, Undo takes back the question, and not one guest's answer. */
  undoesPrompt?: true
  /**
   * The one seat whose view this answer to a `prompt` changes, if no other's does. No other phone
   * is sent anything, and the timer runs on, so that a whole room can answer at once.
   */
  privateTo?(move: Move): Seat | null
  /**
   * Whether the turn goes on after this move, and so what has been typed or picked in it stands.
   * An aside, and a move that keeps the `prompt`, never end a turn.
   */
  continuesTurn?(move: Move): boolean
  /** Whether this tap may join a race now. The host gathers those that may into one `raceMove`. */
  mayTap?(state: State, seat: Seat, choice: number | null): boolean
  /** Whether these events start a countdown on the big screen, which a race has to wait for. */
  countsDown?(events: Event[]): boolean
  /** What the referee may ask the room about just now. */
  poll?(state: State): Poll | null
  timer(state: State): Timer<Move> | null
  /** Whether a move stands apart from the turn, so that the timer goes on from where it was. */
  isAside?(move: Move): boolean

  /** Built up from what the viewer may know, never filtered down from the state. */
  view(state: State, viewer: Viewer): View
  /** One secret, for the referee's hold-to-reveal. */
  secret(state: State, question: unknown): unknown
  /** Something that the referee shows the whole room for a moment, without making a move. */
  spotlight(state: State, question: unknown): unknown

  /** By seat, so its length is the number of seats, latecomers included. */
  standing(state: State): Standing
  rounds(state: State): RoundScore[]
  /** Null until the match is finished. */
  result(state: State): Result | null
  /** What an event counts towards, among the evening's awards. */
  featIn?(event: Event): Feat | null
  /** What `close-call replay` prints beside the standing. */
  report(state: State): Record<string, unknown>
}

/** Makes a pure `apply` from rules that change a draft, add to a log, and may `refuse`. */
export function reducer<State, Move, Event>(
  play: (draft: State, move: Move, log: Event[]) => void,
): (state: State, move: Move) => Step<State, Event> | Refusal {
  return (state, move) =>
    attempt(() => {
      let events: Event[] = []
      const next = produce(state, (draft) => {
        const log: Event[] = []
        play(draft as State, move, log)
        // An event may point into the draft, which dies with this function.
        events = JSON.parse(JSON.stringify(log)) as Event[]
      })
      return { state: next, events }
    })
}

export function lookup<State, Question>(
  schema: z.ZodType<Question>,
  answer: (state: State, question: Question) => unknown,
): Lookup<State> {
  return (state, question) =>
    attempt(() => answer(state, parseOrRefuse(schema, question, 'The request')))
}

export function checkPlayerCount(game: Pick<Game, 'title' | 'players'>, count: number): void {
  const { min, max } = game.players
  if (count < min || count > max) {
    refuse('player-count', `${game.title} needs ${min} to ${max} players; this table has ${count}.`)
  }
}
