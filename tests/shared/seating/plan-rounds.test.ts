import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { planRounds, repeatsIn, tableSizes } from '@shared/seating/planner'
import { expectEveryoneSeatedOnce, gap, tally, upTo } from './tally'

function planned(shape, seed = 0) {
  const [players, size, rounds] = shape.split('x').map(Number)
  const sizes = tableSizes(players, { size })
  const plan = planRounds({ sizes, rounds, seed })
  expectEveryoneSeatedOnce(plan, sizes, rounds)
  return { plan, ...tally(plan, players) }
}

test.each(['15x3x7', '16x4x5', '20x4x5', '24x4x5', '25x5x6', '28x4x7', '32x4x8'])(
  'no pair meets twice in %s, and each seed gives its own plan',
  (shape) => {
    const plans = upTo(5).map((seed) => planned(shape, seed))
    expect(plans.map(({ most }) => most)).toEqual([1, 1, 1, 1, 1])
    expect(new Set(plans.map(({ plan }) => JSON.stringify(plan))).size).toBe(5)
  },
)

test.each(
  '12x3x4 18x3x8 21x3x10 27x3x13 33x3x16 24x4x7 28x4x9 32x4x9 40x4x13 30x5x6 36x6x3 49x7x8 256x4x50'.split(
    ' ',
  ),
)('no pair meets twice in %s', (shape) => {
  expect(planned(shape).most).toBe(1)
})

test.each(['14x3x5', '18x4x5', '19x4x5', '23x4x5', '31x4x8', '9x2x4'])(
  'uneven tables in %s have no repeat, and take turns',
  (shape) => {
    const { most, short } = planned(shape)
    expect(most).toBe(1)
    expect(gap(short)).toBeLessThanOrEqual(1)
  },
)

test.each(['16x4x7', '16x4x10', '15x4x10', '8x4x7', '6x2x12', '7x2x7'])(
  'in %s nobody meets again while others wait to meet',
  (shape) => {
    expect(gap(planned(shape).meetings)).toBeLessThanOrEqual(1)
  },
)

test('three repeats that twelve in threes cannot avoid fall on six different people', () => {
  const { repeats, most } = planned('12x3x5')
  expect(most).toBe(2)
  expect(repeats.filter(Boolean)).toEqual([1, 1, 1, 1, 1, 1])
})

test('the same request gives the same plan', () => {
  expect(planned('13x4x4', 9).plan).toEqual(planned('13x4x4', 9).plan)
})

test('the rounds that remain complete those already played', () => {
  const played = planned('16x4x5').plan.slice(0, 2)
  const { met, short } = tally(played, 16)
  const rest = planRounds({ sizes: [4, 4, 4, 4], rounds: 3, seed: 5, met, short })
  expect(tally([...played, ...rest], 16).most).toBe(1)
})

test('after a latecomer, the rounds that remain avoid repeats and rotate the short tables', () => {
  const played = planned('22x4x5').plan.slice(0, 2)
  const { met, short } = tally(played, 23)
  const rest = planRounds({ sizes: [4, 4, 4, 4, 4, 3], rounds: 3, seed: 5, met, short })
  const after = tally([...played, ...rest], 23)
  expect(after.most).toBe(1)
  expect(gap(after.short)).toBeLessThanOrEqual(1)
})

test('after a withdrawal, the rest of a tight plan still has no repeat', () => {
  const { plan } = planned('25x5x6')
  const left = plan.map((round) => round.map((table) => table.filter((player) => player !== 24)))
  const { met } = tally(left.slice(0, 2), 24)
  const sizes = [5, 5, 5, 5, 4]
  const rest = planRounds({ sizes, rounds: 4, seed: 5, met, planned: left.slice(2) })
  expectEveryoneSeatedOnce(rest, sizes, 4)
  expect(tally([...plan.slice(0, 2), ...rest], 25).most).toBe(1)
})

test('where repeats are forced, the short tables are not given up to save a few', () => {
  expect(gap(planned('107x7x42').short)).toBeLessThanOrEqual(2)
})

test('any tables, after any earlier plan, seat everyone once a round', async () => {
  const tables = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 4 })
  const earlier = fc.option(fc.array(fc.array(fc.array(fc.nat(9)))), { nil: undefined, freq: 2 })
  const property = fc.property(
    tables,
    fc.nat(3),
    fc.integer(),
    earlier,
    (sizes, rounds, seed, planned) => {
      expectEveryoneSeatedOnce(planRounds({ sizes, rounds, seed, planned }), sizes, rounds)
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 60 })
})

test.each([
  [{ rounds: 101 }, 'up to 100 rounds'],
  [{ rounds: 1.5 }, 'up to 100 rounds'],
  [{ sizes: [600, 600] }, 'up to 1000 players'],
  [{ sizes: [2, 0] }, 'at least one'],
  [{ seed: NaN }, 'A seed is a whole number'],
  [{ met: [[0]] }, 'history is of other players'],
  [{ short: [0, -1] }, 'numbers from 0'],
])('a request with %j is refused', (change, message) => {
  expect(() => planRounds({ sizes: [2], rounds: 1, seed: 0, ...change })).toThrow(message)
})

test('repeats are counted by pair, whatever the order of seats', () => {
  expect(repeatsIn([])).toEqual({ pairs: 0, most: 0 })
  expect(repeatsIn([[[0, 1, 2]]])).toEqual({ pairs: 0, most: 1 })
  expect(repeatsIn([[[0, 1, 2]], [[1, 0, 3]], [[2, 1, 0]]])).toEqual({ pairs: 3, most: 3 })
})
