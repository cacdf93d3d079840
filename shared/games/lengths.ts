import { bachelor } from './bachelor/game'
import { callMe } from './call-me/game'
import { likelyMinutes, suggestedScenario } from './call-me/length'
import { dream } from './dream/game'
import { TARGET } from './dream/state'
import { isGameId, type GameId } from './registry'
import { whoseIsIt } from './whose-is-it/game'

type Length = (seats: number, options: unknown) => number

/** For a game that is not one of ours. */
const OTHER_GAME_MINUTES = 30

/** Call Me without points has no end of its own. */
const CASUAL_ROUNDS = 3
const PITCH_SECONDS = 40
/** With its story. */
const MINUTES_A_FACT = 1.2

/** Minutes for one match. All are assumed, not timed. */
const LENGTHS: Record<GameId, Length> = {
  'call-me': callMeLength,
  'three-three': () => 20,
  'secret-friend': () => 10,
  bachelor: bachelorLength,
  luncheon: () => 10,
  codemaster: () => 10,
  dream: dreamLength,
  domino: (seats) => 10 + 4 * seats,
  chainlink: () => 15,
  'whose-is-it': (_, options) => MINUTES_A_FACT * whoseIsIt.options.parse(options).facts,
}

/** The one source of every length that is not this venue's own. Options may be left out. */
export function assumedMinutes(game: string, seats: number, options: object = {}): number {
  if (!isGameId(game)) return OTHER_GAME_MINUTES
  return Math.max(1, Math.round(LENGTHS[game](seats, withUsualLength(game, seats, options))))
}

/** Until the host chooses how long Call Me is, that follows the size of the table. */
export function withUsualLength(game: string, seats: number, options: object): object {
  return game === callMe.id ? { scenario: suggestedScenario(seats), ...options } : options
}

/** Each estimate plays many rounds, and the same few are asked for again and again. */
const simulated = new Map<string, number>()

function callMeLength(seats: number, options: unknown): number {
  const { scenario, scoring, dealerPlays, cardCounts } = callMe.options.parse(options)
  const rules = { scenario, scoring, dealerPlays, cardCounts }
  const key = JSON.stringify([seats, rules])
  const known = simulated.get(key)
  if (known !== undefined) return known
  const { match, perRound } = likelyMinutes(seats, rules)
  const minutes = match ?? CASUAL_ROUNDS * perRound
  simulated.set(key, minutes)
  return minutes
}

function bachelorLength(seats: number, options: unknown): number {
  const seconds = bachelor.options.parse(options).laps * seats * seats * PITCH_SECONDS
  return 5 * Math.ceil(seconds / 60 / 5)
}

function dreamLength(seats: number, options: unknown): number {
  return ((20 + 2 * seats) * dream.options.parse(options).target) / TARGET.usual
}
