import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { seatLatecomers } from '@shared/seating/latecomers'
import { seatRound } from '@shared/seating/planner'
import { NO_WISHES, seatWishes } from '@shared/seating/wishes'
import { expectEveryoneSeatedOnce, gap, tally, upTo } from './tally'

function season(sizes, nights, afterEach = () => {}) {
  const players = sizes.reduce((a, b) => a + b)
  const plan = []
  for (const seed of upTo(nights)) {
    const { met, short } = tally(plan, players)
    plan.push(seatRound({ sizes, met, short, seed }))
    afterEach(tally(plan, players))
  }
  expectEveryoneSeatedOnce(plan, sizes, nights)
  return tally(plan, players)
}

function* pairings([first, ...others]) {
  if (first === undefined) yield []
  for (const mate of others) {
    for (const rest of pairings(others.filter((other) => other !== mate))) {
      yield [[first, mate], ...rest]
    }
  }
}

test('with AB, CD, AC and BD played, the pairs are AD and BC', () => {
  const { met, short } = tally(
    [
      [
        [0, 1],
        [2, 3],
      ],
      [
        [0, 2],
        [1, 3],
      ],
    ],
    4,
  )
  const round = seatRound({ sizes: [2, 2], met, short, seed: 0 })
  expect(round.map((table) => table.toSorted().join('')).sort()).toEqual(['03', '12'])
})

test('nobody has the short table twice before everyone has had it once', () => {
  season([5, 5, 5, 4], 12, ({ short }) => expect(gap(short)).toBeLessThanOrEqual(1))
})

test('256 players in fours meet only strangers for eight nights', () => {
  expect(season(Array(64).fill(4), 8).most).toBe(1)
})

test.each([0.001, 1, 1e6])('with weights in steps of %d, no pairing is better', async (unit) => {
  const weights = fc.array(fc.nat(2), { minLength: 100, maxLength: 100 })
  const property = fc.property(weights, fc.nat(), (drawn, seed) => {
    const times = (a, b) => (a + b === 1 ? 0 : drawn[Math.min(a, b) * 10 + Math.max(a, b)])
    const met = upTo(10).map((a) => upTo(10).map((b) => times(a, b) * unit))
    const cost = (round) =>
      round.reduce((total, [a, b]) => total + times(a, b) ** (unit > 100 ? 1 : 2), 0)
    const round = seatRound({ sizes: Array(5).fill(2), met, short: Array(10).fill(0), seed })
    expect(cost(round)).toBe(Math.min(...[...pairings(upTo(10))].map(cost)))
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test('a latecomer joins the smallest table, and of those the one they know least', () => {
  const tables = [
    [0, 1, 2],
    [3, 4],
    [5, 6],
  ]
  const room = { seated: tables, seats: [4, 4, 4], wishes: seatWishes(NO_WISHES, upTo(8)) }
  const tableFor = (row) =>
    seatLatecomers([7], { ...room, met: { 7: row } }).findIndex((table) => table.includes(7))
  expect(tableFor([0, 0, 0, 2, 1, 1, 1])).toBe(2)
  expect(tableFor([0, 0, 0, 0, 1, 1, 1])).toBe(1)
  expect(tableFor([0, 0, 0, 2, 0, 1, 1])).toBe(2)
})
