import { expect } from 'vitest'

export const upTo = (count) => Array.from({ length: count }, (_, index) => index)
export const gap = (numbers) => Math.max(...numbers) - Math.min(...numbers)

/** Counts what happened in a plan, without the planner's help. */
export function tally(plan, players) {
  const met = upTo(players).map(() => Array(players).fill(0))
  const short = Array(players).fill(0)
  for (const round of plan) {
    const full = Math.max(...round.map((table) => table.length))
    for (const table of round) {
      for (const a of table) {
        if (table.length < full) short[a]++
        for (const b of table) if (a !== b) met[a][b]++
      }
    }
  }
  const meetings = met.flatMap((row, a) => row.slice(0, a))
  const repeats = met.map((row) => row.filter((times) => times > 1).length)
  return { met, short, meetings, repeats, most: meetings.reduce((a, b) => Math.max(a, b), 0) }
}

export function expectEveryoneSeatedOnce(plan, sizes, rounds) {
  const everyone = upTo(sizes.reduce((total, size) => total + size, 0))
  expect(plan).toHaveLength(rounds)
  for (const round of plan) {
    expect(round.map((table) => table.length)).toEqual(sizes)
    expect(round.flat().sort((a, b) => a - b)).toEqual(everyone)
  }
}
