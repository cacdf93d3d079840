import { expect, test } from 'vitest'
import { seedRandom, shuffle } from '@shared/base/random'

const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

test.each([
  [0, [2, 9, 1, 0, 3, 7, 4, 6, 5, 8]],
  [7, [9, 4, 1, 8, 7, 3, 2, 5, 6, 0]],
  [-1, [5, 0, 9, 4, 8, 3, 1, 6, 7, 2]],
  [Number.MAX_SAFE_INTEGER, [3, 9, 4, 6, 1, 5, 7, 2, 8, 0]],
])('seed %i always shuffles the same way, as stored matches need', (seed, order) => {
  expect(shuffle(seedRandom(seed), digits)).toEqual(order)
})

test('a second shuffle differs from the first, and a saved generator repeats it', () => {
  const random = seedRandom(7)
  const first = shuffle(random, digits)
  const saved = JSON.parse(JSON.stringify(random))
  const second = shuffle(random, digits)
  expect(second).not.toEqual(first)
  expect(shuffle(saved, digits)).toEqual(second)
})

test('neighbouring seeds give all 24 orders of four cards about equally often', () => {
  const seen = new Map()
  for (let seed = 0; seed < 4800; seed++) {
    const order = shuffle(seedRandom(seed), [0, 1, 2, 3]).join()
    seen.set(order, (seen.get(order) ?? 0) + 1)
  }
  const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0)
  expect(seen.size).toBe(24)
  // A fair shuffle exceeds this once in a thousand samples.
  expect(chiSquared).toBeLessThan(49.7)
})
