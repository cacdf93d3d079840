import { reducer, type Feat, type Game, type Table, type Timer } from '../../engine/game'
import { seedRandom } from '../../base/random'
import { Refusal } from '../../base/refusal'
import { rememberLast } from '../../base/remember'
import type { RoundScore } from '../../engine/result'
import { seatsUpTo } from '../../base/seats'
import { result } from './ending'
import type { Event } from './events'
import { secret, spotlight } from './lookups'
import { moveSchema, type Move } from './moves'
import { fitted, optionsSchema, PLAYERS, type Options } from './options'
import { play } from './play'
import { poll } from './poll'
import { isOneOfMany, mayMove, mayTap, prompt } from './prompts'
import { lineOf, standing } from './scoring'
import { seatView, type SeatView } from './seat-view'
import type { ScoredRound, State } from './state'
import { view, type View } from './view'

const RULES_VERSION = 2

export const callMe: Game<Options, State, Move, View | SeatView, Event> = {
  id: 'call-me',
  title: 'Call Me',
  rulesVersion: RULES_VERSION,
  players: PLAYERS,
  options: optionsSchema,
  fitted,
  fixesDeal: ({ decks }) => decks.length > 0,
  move: moveSchema,
  setup,
  apply: reducer(play),
  mayMove,
  reseeded: (move, listSeed) => ('listSeed' in move ? { ...move, listSeed } : move),
  poll,
  mayTap,
  prompt,
  isOneOfMany,
  continuesTurn: ({ type }) => type === 'penalty' || type === 'late-penalty' || type === 'leave',
  countsDown: (events) => events.some(({ type }) => type === 'replay-called'),
  timer,
  view: (state, viewer) => (viewer.kind === 'seat' ? seatView(state, viewer.seat) : view(state)),
  secret,
  spotlight,
  standing,
  rounds: (state) => roundScores(state.rounds),
  result,
  featIn,
  report,
}

function setup(table: Table<Options>): State | Refusal {
  const { seats, seed, options, rulesVersion = RULES_VERSION } = table
  if (!options.dealerPlays && seats < 3) {
    return new Refusal('player-count', 'The dealer can sit out only with 3 or more players.')
  }
  if (options.bestDealerBonus && seats < 3) {
    return new Refusal('player-count', 'The best-dealer bonus needs 3 or more players.')
  }
  if (options.bestDealerBonus && options.scenario.kind === 'casual') {
    return new Refusal('no-points', 'The best-dealer bonus needs a match with points.')
  }
  return {
    options,
    rulesVersion,
    random: seedRandom(seed),
    presence: seatsUpTo(seats).map(() => 'playing'),
    rounds: [],
    tieBreak: false,
    quiet: options.quiet,
    votes: [],
    phase: { kind: 'naming' },
  }
}

/**
 * Auto-deal waits while the table learns its names, hides a changed one by itself, and never
 * scores: the last card may bring a fine.
 */
function timer({ phase }: State): Timer<Move> | null {
  if (phase.kind !== 'dealing') return null
  const { open, deck, announcing, last } = phase.round
  if (open || deck.length === 0) return null
  if (announcing.length > 0)
    return last ? { move: { type: 'hide-names' }, wait: 'countdown' } : null
  return { move: { type: 'deal' }, wait: phase.interrupted ? 'countdown' : 'pace' }
}

const roundScores = rememberLast((rounds: ScoredRound[]): RoundScore[] =>
  rounds.map((round) => ({
    title: round.category,
    lines: round.attended.map((seat) => {
      const { points = 0, cards = 0, keys = 0 } = lineOf(round, seat) ?? {}
      return { seat, points, counts: { cards, keys } }
    }),
  })),
)

/** A fine counts when it falls due, paid or not: `fine-noted` only announces one of these two. */
function featIn(event: Event): Feat | null {
  if (event.type === 'won') return { seat: event.winner, kind: 'won-challenge' }
  const fined = event.type === 'fined' || event.type === 'cannot-pay'
  return fined ? { seat: event.offender, kind: 'fined' } : null
}

function report(state: State): Record<string, unknown> {
  const seats = seatsUpTo(state.presence.length)
  return {
    rounds: state.rounds.map((round) => {
      const bySeat = (field: 'cards' | 'keys' | 'points'): number[] =>
        seats.map((seat) => lineOf(round, seat)?.[field] ?? 0)
      return { cards: bySeat('cards'), keys: bySeat('keys'), points: bySeat('points') }
    }),
  }
}
