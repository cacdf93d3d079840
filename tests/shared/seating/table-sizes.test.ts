import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt, Refusal } from '@shared/base/refusal'
import { tableSizes } from '@shared/seating/planner'
import { gap, upTo } from './tally'

test.each([
  [19, { size: 5 }, [5, 5, 5, 4]],
  [9, { size: 4 }, [3, 3, 3]],
  [3, { size: 6 }, [3]],
  [5, { size: 2 }, [3, 2]],
  [5, { size: 2, min: 1 }, [2, 2, 1]],
  [9, { size: 4, min: 4, max: 8 }, [5, 4]],
  [7, { size: 4, min: 4, max: 8 }, [7]],
  [12, { size: 8, max: 4 }, [4, 4, 4]],
])('%i players within %j sit as %j', (players, limits, sizes) => {
  expect(tableSizes(players, limits)).toEqual(sizes)
})

test.each([
  [9, { size: 4, min: 4, max: 4 }, 'do not fit tables of exactly 4. Seat 3 more, or 1 fewer.'],
  [7, { size: 4, min: 4 }, 'do not fit tables of 4 to 5. Seat 1 more, or 2 fewer.'],
  [2, { size: 4, min: 3 }, 'at least 3 players'],
  [1001, { size: 4 }, 'up to 1000 players'],
  [8, { size: 0 }, 'whole number'],
  [8, { size: 4, min: 5, max: 3 }, 'cannot pass the largest'],
])('%i players within %j are refused', (players, limits, message) => {
  expect(() => tableSizes(players, limits)).toThrow(message)
})

test("tables stay in the game's range, and are refused only when no number of them can", async () => {
  const limit = fc.integer({ min: 1, max: 9 })
  const property = fc.property(fc.nat(60), limit, limit, fc.nat(4), (players, size, min, more) => {
    const max = min + more
    const sizes = attempt(() => tableSizes(players, { size, min, max }))
    const fits = upTo(players).some((n) => (n + 1) * min <= players && players <= (n + 1) * max)
    expect(sizes instanceof Refusal).toBe(!fits)
    if (!fits) return
    expect(sizes.reduce((a, b) => a + b)).toBe(players)
    expect(gap(sizes)).toBeLessThanOrEqual(1)
    expect(sizes.every((seats) => seats >= min && seats <= max)).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})
