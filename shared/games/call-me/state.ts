import type { Tap } from '../../engine/race'
import type { Random } from '../../base/random'
import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import type { CardKind, Stack } from './cards'
import type { Options } from './options'

export type Presence = 'playing' | 'sitting-out' | 'left'

/** Who is in a round and what they are called, whether the app deals it or a person does. */
export interface Lineup {
  dealer: Seat
  category: string
  words: number
  /** Everyone in the room as the round began, so that nobody's key changes during it. */
  table: Seat[]
  competitors: Seat[]
  names: (string | null)[]
  /** Whose Game Names are being announced, and so are no secret yet. */
  announcing: Seat[]
  /** Null in a round that is played aloud. */
  quiet: Quiet | null
}

/** A tap on a Game Name, which the room is shown as it would have heard a shout. */
export interface Call {
  seat: Seat
  name: string
  verdict: 'right' | 'wrong' | 'too-soon' | 'out-of-turn'
  /** Whose name it is, only if it was the right one. */
  against: Seat | null
}

export interface Quiet {
  random: Random
  /** For each seat, the owners of the Game Names on its phone, in the order shown. */
  lists: Seat[][]
  /** Each player's latest on the last card. */
  calls: Call[]
  /** Who has missed in this challenge, and may not try again yet. */
  waiting: Seat[]
  /** The taps that the app could not put in order. */
  tooClose: Tap[]
}

export interface CloseCall {
  replays: number
  /** A Dust Up's holder who won the toss, and has still to say whom they named. */
  tossWinner: Seat | null
}

export type Challenge = { closeCall: CloseCall | null } & (
  | {
      kind: 'shapes'
      /** The player just dealt comes first. */
      challengers: [Seat, Seat]
      /** Bystanders who interfered, and pay once the won pile has moved. */
      unpaid: Seat[]
      /** Whether the referee has made the Challenge call, at a table that has it held back. */
      called: boolean
    }
  | { kind: 'dust-up'; holder: Seat }
)

export interface Action {
  kind: 'unlock' | 'change-name' | 'rotate'
  seat: Seat
}

export type Offence = 'interference' | 'false-call'

export interface LastCard {
  kind: CardKind
  recipient: Seat
  /** What calling a name out of turn amounts to, and who is paid for it, in order. */
  fine: { offence: Offence; receivers: Seat[] } | null
  offenders: Seat[]
}

export interface Round extends Lineup {
  /** First card first. */
  deck: CardKind[]
  stacks: Stack[]
  /** Unspent Keys by seat, waiting pairs included. */
  keys: number[]
  /** The owner of each pair of Keys that has not struck yet, oldest first. */
  waitingPairs: Seat[]
  skipping: Seat[]
  /** Spent Keys, and the cards of anyone who left. */
  outOfPlay: CardKind[]
  last: LastCard | null
  open: Challenge | Action | null
}

export type ScoreReason =
  'cards' | 'keys' | 'most' | 'middle' | 'lowest' | 'none' | 'more' | 'not-more' | 'round-won'

export interface ScoreLine {
  seat: Seat
  cards: number
  keys: number
  /** The working, which adds up to `points`. */
  parts: { reason: ScoreReason; points: number }[]
  points: number
}

export interface ScoredRound {
  dealer: Seat
  category: string
  /** One line for each competitor. */
  lines: ScoreLine[]
  /** The competitors, and a dealer who sat out by the rules. */
  attended: Seat[]
}

export interface Naming {
  kind: 'naming'
  /** Once the phones have been given the category: that, and the names that they have sent. */
  asked?: { category: string; words: number; names: Record<Seat, string> }
}

export interface Dealing {
  kind: 'dealing'
  round: Round
  /** Kept until something is ruled on the new card, for a fine that comes a card late. */
  beforeLastDeal: Round | null
  /** Whether anything but plain dealing has happened since the last card. */
  interrupted: boolean
}

export type Phase =
  | Naming
  | Dealing
  | { kind: 'real-cards'; round: Lineup }
  | { kind: 'voting' }
  | { kind: 'finished'; early: boolean }

export interface State {
  options: Options
  rulesVersion: number
  random: Random
  presence: Presence[]
  rounds: ScoredRound[]
  /** Whether the scenario was met with a tie for first, and the table is playing on. */
  tieBreak: boolean
  /** Whether a round is quiet unless it says otherwise: as set up, and then as the last one was. */
  quiet: boolean
  /** Best-dealer votes by seat, once cast. */
  votes: (Seat | null)[]
  phase: Phase
}

export function stackAt(round: Round, seat: Seat): Stack {
  return at(round.stacks, seat)
}

export function checkCompetes(round: Lineup, seat: Seat): void {
  if (!round.competitors.includes(seat)) {
    refuse('not-competing', '{player} is not playing in this round.', seat)
  }
}

export function isChallenge(open: Round['open']): open is Challenge {
  return open?.kind === 'shapes' || open?.kind === 'dust-up'
}

export function checkNothingOpen({ open }: Round): void {
  if (isChallenge(open)) refuse('challenge-open', 'A challenge is open. Award it first.')
  if (open) refuse('action-open', '{player} has an action to play first.', open.seat)
}
