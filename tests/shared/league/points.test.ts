import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { placesOf } from '@shared/engine/result'
import { pointsFor } from '@shared/league/points'
import {
  column,
  finish,
  on,
  rowsOf,
  scores,
  season,
  together,
  WEEK_1,
  WEEK_2,
  WEEK_3,
} from './league'

const SHARE = { kind: 'share' }
const PLACES = { kind: 'places', points: [10, 6, 3, 1] }
const WINS = { kind: 'wins' }
const SCORE = { kind: 'score' }

const pointsIn = (result, scheme) => column('points', on(WEEK_1, result), season({ scheme }))
const handedOut = (result, scheme) =>
  result.sides.reduce((sum, side) => sum + pointsFor(side, result, scheme), 0)
const anyTable = fc
  .array(fc.integer({ min: 0, max: 6 }), { minLength: 2, maxLength: 40, size: 'max' })
  .map((all) => scores(Object.fromEntries(all.map((score, seat) => [`P${seat}`, score]))))

test('every table size averages three, whatever the ties', async () => {
  const averagesThree = (result) => {
    expect(handedOut(result, SHARE) / result.sides.length).toBeCloseTo(3, 9)
  }
  await fc.assert(fc.property(anyTable, averagesThree), { seed: 1 })
})

test('ties never change how many points a table hands out', async () => {
  const keepsTheSum = (result) => {
    const untied = { 2: 10 + 6, 3: 10 + 6 + 3 }[result.sides.length] ?? 10 + 6 + 3 + 1
    expect(handedOut(result, PLACES)).toBeCloseTo(untied, 9)
    expect(handedOut(result, WINS)).toBeCloseTo(1, 9)
  }
  await fc.assert(fc.property(anyTable, keepsTheSum), { seed: 2 })
})

test.each([
  ['A=B C D', PLACES, { A: (10 + 6) / 2, B: (10 + 6) / 2, C: 3, D: 1 }],
  ['A B C D=E', PLACES, { A: 10, B: 6, C: 3, D: (1 + 0) / 2, E: (1 + 0) / 2 }],
  ['A=B=C=D', PLACES, { A: 20 / 4, B: 20 / 4, C: 20 / 4, D: 20 / 4 }],
  ['A=B C', SHARE, { A: 1 + 4 * (1.5 / 2), B: 1 + 4 * (1.5 / 2), C: 1 }],
  ['A=B', SHARE, { A: 3, B: 3 }],
  ['A=B C', WINS, { A: 1 / 2, B: 1 / 2, C: 0 }],
])('tied players share the points of the places they cover: %s', (order, scheme, points) => {
  expect(pointsIn(finish(order), scheme)).toEqual(points)
})

test('a shared first place is a win for each', () => {
  expect(column('wins', on(WEEK_1, 'A=B C'))).toEqual({ A: 1, B: 1, C: 0 })
})

test.each([
  ['highest', { A: 42, B: 7 }, { A: 42, B: 7 }],
  ['highest', { A: 30, B: 0, C: -10 }, { A: 40, B: 10, C: 0 }],
  ['lowest', { A: 4, B: 22, C: 0 }, { A: 18, B: 0, C: 22 }],
  ['lowest', { A: -6, B: -2 }, { A: 4, B: 0 }],
  ['lowest', { A: -3, B: 5 }, { A: 8, B: 0 }],
  ['group-lost', { 'A+B': -5 }, { A: 0, B: 0 }],
])('raw scores decided by %s: %j gives %j', (decidedBy, scored, points) => {
  expect(pointsIn(scores(scored, decidedBy), SCORE)).toEqual(points)
})

test('a missing raw score earns nothing, and is not the table’s worst', () => {
  expect(pointsIn(finish('A B'), SCORE)).toEqual({ A: 0, B: 0 })
  const result = scores({ A: -9, B: -4, C: 0 }, 'lowest')
  result.sides[2].score = null
  expect(pointsIn(result, SCORE)).toEqual({ A: 5, B: 0, C: 0 })
})

test.each([false, true])('coming once and losing leads no season (averaged: %s)', (averaged) => {
  const hearts = (byName) => scores(byName, 'lowest')
  const results = [
    ...on(WEEK_1, hearts({ Ann: 20, Bo: 30, Once: 40 })),
    ...on(WEEK_2, hearts({ Ann: 25, Bo: 45 }), hearts({ Ann: 30, Bo: 20 })),
    ...on(WEEK_3, scores({ Ann: 3, Bo: -1 })),
  ]
  expect(column('points', results, season({ scheme: SCORE, averageEvenings: averaged }))).toEqual(
    averaged ? { Ann: 34, Bo: 15, Once: 0 } : { Ann: 44, Bo: 20, Once: 0 },
  )
})

test('no raw score earns less than staying away, and a better one earns more', () => {
  const table = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 2, maxLength: 6 })
  const holds = (all, decidedBy) => {
    const result = scores(Object.fromEntries(all.map((one, seat) => [`P${seat}`, one])), decidedBy)
    const earned = result.sides.map((side) => pointsFor(side, result, SCORE))
    expect(Math.min(...earned)).toBeGreaterThanOrEqual(0)
    expect(placesOf(earned)).toEqual(result.sides.map(({ place }) => place))
  }
  fc.assert(fc.property(table, fc.constantFrom('highest', 'lowest'), holds), { seed: 3 })
})

test.each([
  [SHARE, [5, 3, 1]],
  [PLACES, [10, 6, 3]],
  [WINS, [1, 0, 0]],
  [SCORE, [30, 20, 10]],
])('a team counts as one player, and each member gets its points: %j', (scheme, points) => {
  const [first, second, third] = points
  const result = scores({ 'A+B': 30, 'C+D+E': 20, F: 10 })
  expect(pointsIn(result, scheme)).toEqual({
    A: first,
    B: first,
    C: second,
    D: second,
    E: second,
    F: third,
  })
})

test('one against all is a game between two sides', () => {
  expect(pointsIn(finish('A B+C+D'), SHARE)).toEqual({ A: 5, B: 1, C: 1, D: 1 })
  expect(pointsIn(finish('B+C+D A'), PLACES)).toEqual({ A: 6, B: 10, C: 10, D: 10 })
})

test('sides that only won or lost come first and second', () => {
  const result = finish('A+B C+D')
  const outcomes = ['lost', 'won']
  result.sides = result.sides.map((side, at) => ({ ...side, place: null, outcome: outcomes[at] }))
  expect(pointsIn(result, SHARE)).toEqual({ A: 1, B: 1, C: 5, D: 5 })
  expect(column('wins', on(WEEK_1, result))).toEqual({ A: 0, B: 0, C: 1, D: 1 })
})

test.each(['won', 'lost'])('a co-operative game that is %s is a tie, and no win', (outcome) => {
  const result = together('A B C D', outcome)
  expect(pointsIn(result, SHARE).A).toBe(3)
  expect(pointsIn(result, PLACES).A).toBe((10 + 6 + 3 + 1) / 4)
  expect(pointsIn(result, WINS).A).toBe(0)
  expect(rowsOf(on(WEEK_1, result))[0]).toMatchObject({ played: 1, wins: 0 })
})

test('a game played alone counts as a tie between two', () => {
  expect(pointsIn(together('A', 'lost'), SHARE)).toEqual({ A: 3 })
  expect(pointsIn(together('A', 'lost'), PLACES)).toEqual({ A: (10 + 6) / 2 })
})

test('an abandoned match counts nowhere', () => {
  expect(rowsOf(on(WEEK_1, { ...finish('A B'), kind: 'unranked' }))).toEqual([])
})
