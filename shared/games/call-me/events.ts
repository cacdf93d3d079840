import type { Tap } from '../../engine/race'
import type { Seat } from '../../base/seats'
import type { CardKind } from './cards'
import type { Direction } from './moves'
import type { Offence } from './state'

/** How a challenge got its winner. All but the first and last follow a close call. */
export type Settlement = 'called' | 'ruling' | 'coin' | 'replay' | 'wrong-name'

/** What the log and the animations are made from. No event holds a Game Name. */
export type Event =
  | { type: 'names-asked'; category: string }
  | { type: 'name-taken'; seat: Seat }
  | { type: 'round-started'; round: number; dealer: Seat; category: string; realCards: boolean }
  | { type: 'quiet-round' }
  | { type: 'dealt'; seat: Seat; card: CardKind }
  | { type: 'passed-over'; seat: Seat }
  | { type: 'challenge-called' }
  | { type: 'won'; winner: Seat; loser: Seat; cards: number; by: Settlement }
  | { type: 'wrong-name' | 'too-soon'; seat: Seat }
  | { type: 'close-call'; taps?: Tap[] }
  | { type: 'coin-tossed'; winner: Seat; between: [Seat, Seat] }
  | { type: 'replay-called' }
  | { type: 'fine-noted'; offender: Seat }
  | { type: 'fined'; offender: Seat; offence: Offence; receivers: Seat[] }
  | { type: 'cannot-pay'; offender: Seat; offence: Offence }
  | { type: 'own-false-call'; offender: Seat }
  | { type: 'deal-taken-back' }
  | { type: 'unlocked'; seat: Seat; victim: Seat; cards: number }
  | { type: 'renamed'; seat: Seat }
  | { type: 'names-swapped'; seat: Seat; with: Seat }
  | { type: 'rotated'; seat: Seat; direction: Direction; piles: PileMoved[] }
  | { type: 'round-scored'; round: number }
  | { type: 'tie-break' }
  | { type: 'voted'; seat: Seat; dealer: Seat }
  | { type: 'match-finished'; early: boolean }
  | { type: 'joined' | 'sat-out' | 'sat-in' | 'left'; seat: Seat }

export interface PileMoved {
  from: Seat
  to: Seat
  cards: number
}

export type Log = Event[]
