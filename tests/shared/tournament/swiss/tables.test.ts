import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairSwiss } from '@shared/tournament/rounds/swiss'
import { gap, tally, upTo } from '../../seating/tally'
import { playSwiss, requestFor } from './event'

const planOf = (options) => playSwiss(options).map(({ tables }) => tables)

test('round 1 deals the seeds to and fro across the tables', () => {
  const tables = pairSwiss(requestFor(Array(11).fill(0), [], { tableSize: 4 }))
  expect(tables.join(' ')).toBe('0,5,6,10 1,4,7,9 2,3,8')
})

test('in round 2 the winners of four tables meet, and so do the seconds', () => {
  const [, { drawn }] = playSwiss({ players: 16, tableSize: 4, rounds: 2, seed: 1 })
  expect(drawn.join(' ')).toBe('0,1,2,3 4,5,6,7 8,9,10,11 12,13,14,15')
})

test('among equal records, nobody meets again', () => {
  const first = upTo(4).map((table) => upTo(4).map((seat) => table * 4 + seat))
  const second = pairSwiss(requestFor(Array(16).fill(1), [first], { tableSize: 4 }))
  expect(tally([first, second], 16).most).toBe(1)
})

test('leaders who have met stay together rather than meet the last', () => {
  const first = [upTo(3), [3, 4, 5]]
  const tables = pairSwiss(requestFor([6, 6, 6, 0, 0, 0], [first], { tableSize: 3 }))
  expect(tables).toEqual(first)
})

test('64 players have no rematch in five rounds, at tables within a point or so', () => {
  const event = playSwiss({ players: 64, tableSize: 4, rounds: 5, seed: 4 })
  const plan = event.map(({ tables }) => tables)
  expect(tally(plan, 64).most).toBe(1)
  const { request, drawn } = event.at(-1)
  const gaps = drawn.map((table) => gap(table.map((one) => request.points[one])))
  expect(gaps.reduce((a, b) => a + b) / gaps.length).toBeLessThan(0.6)
})

test.each([11, 18, 23, 41])('the short tables go round %i players', (players) => {
  const { short } = tally(planOf({ players, tableSize: 4, rounds: 5, seed: 6 }), players)
  expect(gap(short)).toBeLessThanOrEqual(2)
})

test('where a game seats exactly four, the byes go round from the bottom', () => {
  const plan = planOf({ players: 10, tableSize: 4, range: { min: 4, max: 4 }, rounds: 5, seed: 1 })
  expect(plan[0].slice(2)).toEqual([[8], [9]])
  expect(tally(plan, 10).short).toEqual(Array(10).fill(1))
})

test('everyone is seated once, at the sizes asked for, and the same seed draws the same', async () => {
  const event = fc.record({
    players: fc.integer({ min: 2, max: 24 }),
    tableSize: fc.integer({ min: 3, max: 8 }),
    range: fc.record({ min: fc.integer({ min: 2, max: 3 }), max: fc.constant(8) }),
    seed: fc.nat(1e6),
  })
  const property = fc.property(event, (options) => {
    const { request, drawn } = playSwiss({ ...options, rounds: 3 }).at(-1)
    const { sizes, byes } = request.split
    expect(drawn.flat().sort((a, b) => a - b)).toEqual(upTo(options.players))
    expect(drawn.map(({ length }) => length).sort((a, b) => b - a)).toEqual([
      ...sizes,
      ...Array(byes).fill(1),
    ])
    expect(pairSwiss(request)).toEqual(drawn)
  })
  await fc.assert(property, { seed: 5, numRuns: 25 })
})
