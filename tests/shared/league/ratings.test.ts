import * as fc from 'fast-check'
import { rate, rating } from 'openskill'
import { bradleyTerryFull } from 'openskill/models'
import { expect, test } from 'vitest'
import { openBooks } from '@shared/league/books'
import { ratingText, seedingRating } from '@shared/league/provisional'
import { ratingsOf } from '@shared/league/ratings'
import { anyLedger } from './any-league'
import { column, finish, ledgerOf, on, scores, season, together } from './league'
import { WEEK_1, WEEK_2, WEEK_3 } from './league'

const ratingsAfter = (...matches) => column('rating', on(WEEK_1, ...matches))
const historiesOf = (results) => ratingsOf(openBooks(ledgerOf(results), null).results)

test('a first game between two moves each by 53, and a first tie by nothing', () => {
  // With s = (25/3)² + (25/300)², the winner gains 20 × ½ × s / √(2s + 2 × (25/6)²) = 52.7.
  expect(ratingsAfter('A B', 'C=D')).toEqual({ A: 1053, B: 947, C: 1000, D: 1000 })
})

test('nobody is rated below someone they beat from an equal start, whatever the ties', async () => {
  const marks = fc.array(fc.nat(8), { minLength: 2, maxLength: 40, size: 'max' })
  const holds = (all, teamSize) => {
    const team = (side) => Array.from({ length: teamSize }, (_, at) => `${side}.${at}`).join('+')
    const rated = ratingsAfter(scores(Object.fromEntries(all.map((m, side) => [team(side), m]))))
    const order = (values) => values.map((a) => values.map((b) => Math.sign(a - b)).join())
    expect(order(all.map((_, side) => rated[`${side}.0`]))).toEqual(order(all))
  }
  await fc.assert(fc.property(marks, fc.integer({ min: 1, max: 3 }), holds), { seed: 5 })
})

test('two tied winners of five are rated alike, and above third place', () => {
  const { A, B, C } = ratingsAfter('A=B C D E')
  expect([A, B, C]).toEqual([1158, 1158, 1000])
})

test('ratings are those of openskill’s own rate, at tables of up to eight', async () => {
  const agrees = (ledger) => {
    const results = openBooks(ledger, null).results.filter(({ kind }) => kind === 'ranked')
    const skills = {}
    for (const { sides } of results) {
      const ids = sides.map(({ players }) => players[0].who)
      const teams = ids.map((id) => [skills[id] ?? rating()])
      const after = rate(teams, { model: bradleyTerryFull, rank: sides.map(({ place }) => place) })
      ids.forEach((id, index) => (skills[id] = after[index][0]))
    }
    const ours = ratingsOf(results)
    for (const [id, { mu }] of Object.entries(skills)) {
      expect(ours.get(id).at(-1).rating).toBe(Math.round(1000 + 20 * (mu - 25)))
    }
  }
  await fc.assert(fc.property(anyLedger, agrees), { seed: 6 })
})

test('a quiz of thirty weighs as much as a table of eight, and sets nobody’s rating hard', () => {
  const field = (size) => Array.from({ length: size }, (_, place) => `P${place + 1}`).join(' ')
  expect(ratingsAfter(field(30)).P1).toBe(ratingsAfter(field(8)).P1)
  expect(ratingsAfter(field(30), 'P30 P1').P30).toBe(ratingsAfter(field(8), 'P8 P1').P8)
})

test.each([
  ['a co-operative game', together('A B C', 'won')],
  ['uneven teams', finish('A+B+C D+E')],
  ['one against all', finish('A B+C')],
])('%s moves no rating', (_, result) => {
  expect(historiesOf(on(WEEK_1, result)).size).toBe(0)
  expect(new Set(Object.values(ratingsAfter(result)))).toEqual(new Set([1000]))
})

test('even teams are rated, each member alike', () => {
  expect(ratingsAfter('A+B C+D')).toEqual({ A: 1039, B: 1039, C: 961, D: 961 })
})

test('somebody who missed rounds is unrated, and the others are rated as if without them', () => {
  const result = finish('A B Late')
  result.sides[2].players[0].rated = false
  expect(ratingsAfter(result)).toEqual({ ...ratingsAfter('A B'), Late: 1000 })
})

test('ratings follow the order of play, so the later of two wins counts for more', () => {
  const { A, B } = ratingsAfter('A B', 'B A')
  expect(B).toBeGreaterThan(A)
  expect(ratingsAfter('B A', 'A B')).toEqual({ A: B, B: A })
})

test('a back-dated result is rated on its date, not when it was entered', () => {
  const [late] = on(WEEK_1, 'A B')
  const results = [...on(WEEK_2, 'B A'), { ...late, playedAt: 1e12 }]
  expect(column('rating', results)).toEqual(ratingsAfter('A B', 'B A'))
})

test('a history has one rating for each evening played, and each season starts afresh', () => {
  const results = [...on(WEEK_1, 'A B', 'A B'), ...on(WEEK_2, 'B C'), ...on(WEEK_3, 'C A')]
  expect(historiesOf(results).get('A')).toEqual([
    { date: WEEK_1, rating: ratingsAfter('A B', 'A B').A, rated: 2 },
    { date: WEEK_3, rating: column('rating', results).A, rated: 3 },
  ])
  expect(column('rating', results, season({}, { from: WEEK_3 }))).toEqual({ C: 1053, A: 947 })
})

test.each([
  [1460, 1, '1460?', 1046],
  [900, 9, '900?', 910],
  [1200, 10, '1200', 1200],
  [1348, 22, '1348', 1348],
])('%i from %i games shows as %s, and is seeded as %i', (rating, rated, text, seeded) => {
  expect([ratingText({ rating, rated }), seedingRating({ rating, rated })]).toEqual([text, seeded])
})
