import { refuse } from '../base/refusal'
import { seatsUpTo } from '../base/seats'
import { sum, type Plan, type Room } from './plan'
import { checkPlayerCount } from './table-sizes'

export const MAX_ROUNDS = 100

export interface PlanRequest {
  sizes: number[]
  rounds: number
  seed: number
  /** `met[a][b]`: how often two have shared a table, or any weight from 0. */
  met?: number[][]
  /** `short[a]`: how often a player has had a table smaller than the round's largest. */
  short?: number[]
  /**
   * What an earlier plan had for these rounds, in today's numbers and without those who have left.
   * Search alone seldom finds the rest of a tight design again.
   */
  planned?: Plan
}

/** Checks a request, and fills in an empty history where it has none. */
export function roomFor({ sizes, rounds, seed, met, short }: PlanRequest): Room {
  if (!sizes.every((size) => Number.isInteger(size) && size >= 1)) {
    refuse('table-size', 'Every table needs a whole number of players, and at least one.')
  }
  checkPlayerCount(sum(sizes))
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > MAX_ROUNDS) {
    refuse('round-count', `Seating plans up to ${MAX_ROUNDS} rounds, not ${rounds}.`)
  }
  if (!Number.isSafeInteger(seed)) refuse('seed', `A seed is a whole number, not ${seed}.`)

  const players = seatsUpTo(sum(sizes))
  const rows = [...(met ?? []), ...(short ? [short] : [])]
  if ((met && met.length !== players.length) || rows.some((row) => row.length !== players.length)) {
    refuse('history', `The tables seat ${players.length}, but the history is of other players.`)
  }
  if (!rows.every((row) => row.every((weight) => weight >= 0 && Number.isFinite(weight)))) {
    refuse('history', 'Past meetings and short tables are counted in numbers from 0.')
  }
  const between = (a: number, b: number): number => Math.max(met?.[a]?.[b] ?? 0, met?.[b]?.[a] ?? 0)
  return {
    sizes,
    met: players.map((a) => players.map((b) => (a === b ? 0 : between(a, b)))),
    short: players.map((player) => short?.[player] ?? 0),
  }
}
