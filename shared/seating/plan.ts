/** The players at one table, as numbers from 0. */
export type Table = number[]
export type Round = Table[]
export type Plan = Round[]

/** The tables to fill, and what went before. */
export interface Room {
  sizes: number[]
  /** How often each two players have shared a table. */
  met: number[][]
  /** How often each player has had a short table. */
  short: number[]
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export function pairsAmong(players: number): number {
  return (players * (players - 1)) / 2
}

/** How many `pairs` meet more than once, and the `most` times that any pair meets. */
export function repeatsIn(plan: Plan): { pairs: number; most: number } {
  const players = plan.flat(2).reduce((count, player) => Math.max(count, player + 1), 0)
  const met = new Uint32Array(pairsAmong(players))
  for (const table of plan.flat()) {
    for (const a of table) {
      for (const b of table) if (b < a) met[pairsAmong(a) + b]!++
    }
  }
  return {
    pairs: met.filter((times) => times > 1).length,
    most: met.reduce((most, times) => Math.max(most, times), 0),
  }
}
