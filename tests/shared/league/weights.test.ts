import { expect, test } from 'vitest'
import { gamesIn, openBooks, openBooksOfGame } from '@shared/league/books'
import { standingsOf } from '@shared/league/standings'
import { accountOf } from '@shared/league/totals'
import { bonus, column, finish, ledgerOf, on, season, WEEK_1, WEEK_2 } from './league'

const lengths = [
  { game: 'Brass', minutes: 180 },
  { game: 'Snap', minutes: 15 },
  { game: 'Azul', minutes: 45 },
  { game: 'Homemade', minutes: null },
]
const SPRING = season({ weights: [{ game: 'azul', weight: 2 }], attendancePoints: 1 }, { lengths })
const RESULTS = [
  ...on(WEEK_1, finish('A B C', 'Brass'), finish('C B A', 'Snap'), finish('C A', 'SNAP')),
  ...on(WEEK_2, finish('B A=C', 'Azul'), finish('C B', 'Homemade')),
]

test('a season with weights, worked out by hand', () => {
  // A table of three gives 5, 3 and 1. Brass weighs 3, Snap ¼, Azul the host's 2, and Homemade 1.
  expect(column('points', RESULTS, SPRING)).toEqual({
    A: 15 + 0.25 + 0.25 + 4 + 2,
    B: 9 + 0.75 + 10 + 1 + 2,
    C: 3 + 1.25 + 1.25 + 4 + 5 + 2,
  })
  const [, first] = accountOf(openBooks(ledgerOf(RESULTS), SPRING), 'A').evenings
  expect(first.matches).toMatchObject([
    { earned: 5, weight: 3, points: 15 },
    { earned: 1, weight: 0.25, points: 0.25 },
    { earned: 1, weight: 0.25, points: 0.25 },
  ])
})

test('three hours of short games earn what one game of three hours does', () => {
  const snaps = Array(12).fill(finish('C D', 'Snap'))
  const points = column('points', on(WEEK_1, finish('A B', 'Brass'), ...snaps), SPRING)
  expect(points).toEqual({ A: 16, B: 4, C: 16, D: 4 })
})

test('one game’s standings have its own points and ratings, and nothing for the evening', () => {
  const ledger = ledgerOf(RESULTS, { adjustments: [bonus('A', 50, WEEK_1)] })
  expect(gamesIn(openBooks(ledger, SPRING))).toEqual(['Azul', 'Brass', 'Homemade', 'SNAP'])
  expect(standingsOf(openBooksOfGame(ledger, SPRING, 'snap')).rows).toMatchObject([
    { name: 'C', points: 2.5, rated: 2 },
    { name: 'B', points: 0.75, rated: 1, rating: 1000 },
    { name: 'A', points: 0.5, rated: 2 },
  ])
})

test('a table’s size can have points of its own', () => {
  const scheme = { kind: 'places', points: [10, 6, 3, 1], bySize: [{ size: 2, points: [7, 2] }] }
  const points = column('points', on(WEEK_1, 'A B', 'C D E'), season({ scheme }))
  expect(points).toEqual({ A: 7, B: 2, C: 10, D: 6, E: 3 })
})
