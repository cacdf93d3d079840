import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { placesSoFar } from '../../../shared/score-sheets/figures'
import { scoreSheet, sheetOf } from '../../../shared/league/score-sheet'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

const sheet = (decidedBy, ...lines) => ({
  game: 'Hearts',
  decidedBy,
  lines: lines.map((line, index) => ({ players: [NAMES[index]], ...line })),
})
const scores = (...all) => all.map((score) => ({ score }))
const places = (...all) => all.map((place) => ({ place }))
const placesIn = (written) => scoreSheet(written).sides.map(({ place }) => place)

test.each([
  ['the highest score wins', sheet('highest', ...scores(3, -1, 7.5)), [2, 3, 1]],
  ['the lowest score wins', sheet('lowest', ...scores(3, 0, -7.5)), [3, 2, 1]],
  ['a tie shares a place and covers the next', sheet('highest', ...scores(9, 4, 9)), [1, 3, 1]],
  ['places 1, 1, 2 mean 1, 1, 3', sheet('places', ...places(1, 1, 2)), [1, 1, 3]],
  ['gaps between places close', sheet('places', ...places(9, 2)), [2, 1]],
  [
    'places settle a tie on points',
    sheet('places', { score: 5, place: 2 }, { score: 5, place: 1 }),
    [2, 1],
  ],
  [
    'rounds that add up alike tie',
    sheet('highest', { rounds: [0.1, 0.2] }, { rounds: [null, 0.3] }),
    [1, 1],
  ],
])('%s', (_, written, expected) => {
  expect(placesIn(written)).toEqual(expected)
})

test('rounds are kept, and their sum overrules a score', () => {
  const { sides } = scoreSheet(sheet('highest', { rounds: [4, null, -1], score: 99 }, { score: 2 }))
  expect(sides).toMatchObject([{ score: 3, rounds: [4, null, -1] }, { score: 2 }])
})

test.each([
  ['ranked', [['Ann'], ['Bo']]],
  ['one-against-all', [['Ann', 'Bo'], ['Cy']]],
  ['teams', [['Ann', 'Bo'], ['Cy'], ['Di']]],
])('a result is %s with the sides %j', (kind, sides) => {
  const lines = sides.map((players, score) => ({ players, score }))
  expect(scoreSheet(sheet('highest', ...lines)).kind).toBe(kind)
})

test('a co-operative game has an outcome and no place', () => {
  expect(scoreSheet(sheet('group-lost', { players: ['Ann', 'Bo'], score: 12 }))).toMatchObject({
    kind: 'co-operative',
    sides: [{ outcome: 'lost', place: null, score: 12 }],
  })
})

test('one of our games is known by its title, in any case', () => {
  expect(scoreSheet({ ...sheet('highest', ...scores(1, 2)), game: 'call ME' }).game).toBe('call-me')
})

test.each([
  [sheet('highest'), 'Add the players first.'],
  [sheet('highest', { score: 1 }), 'at least two players'],
  [sheet('highest', { score: 1 }, { rounds: [null] }), 'Give a score for Bo.'],
  [sheet('places', { score: 1 }, { place: 1 }), 'Give a place for Ann.'],
  [sheet('highest', { score: 1 }, { players: [], score: 2 }), 'A team has nobody in it.'],
  [sheet('highest', { score: 1 }, { players: ['ANN'], score: 2 }), 'ANN is in this result twice.'],
  [sheet('group-won', {}, {}), 'everyone on one side'],
])('a sheet that cannot be ranked is refused: %#', (written, message) => {
  expect(() => scoreSheet(written)).toThrow(message)
})

test('a sheet that is half written places those who have a score', () => {
  expect(placesSoFar(sheet('lowest', ...scores(5, null, 0, 5)))).toEqual([2, null, 1, 2])
})

test('the sheet of a result gives the same sides again', async () => {
  const points = fc.integer({ min: -3, max: 3 })
  const line = fc.record({
    score: points,
    place: fc.integer({ min: 1, max: 4 }),
    rounds: fc.array(fc.option(points), { maxLength: 3 }),
  })
  const decidedBy = fc.constantFrom('highest', 'lowest', 'places')
  const lines = fc.array(line, { minLength: 2, maxLength: NAMES.length })
  await fc.assert(
    fc.property(decidedBy, lines, (by, written) => {
      const result = scoreSheet(sheet(by, ...written))
      expect(scoreSheet(sheetOf(result))).toEqual(result)
    }),
    { seed: 4 },
  )
})
