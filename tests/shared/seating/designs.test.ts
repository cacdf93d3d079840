import { expect, test } from 'vitest'
import { algebraicDesign } from '@shared/seating/designs'
import { differenceDesign } from '@shared/seating/difference-search'
import { expectEveryoneSeatedOnce, tally, upTo } from './tally'

function expectClean(plan, tables, size, rounds = plan.length) {
  expectEveryoneSeatedOnce(plan, Array(tables).fill(size), rounds)
  expect(tally(plan, tables * size).most).toBe(1)
}

test.each([
  ['the circle method', 9, 2, 17],
  ['a plane over a prime field', 7, 7, 8],
  ['a plane over a field of eight', 8, 8, 9],
  ['a plane over a field of nine', 9, 9, 10],
  ['a space of three dimensions', 16, 4, 21],
  ['a product of fields', 20, 4, 25],
  ['a Latin square of six', 6, 6, 3],
])('%s seats %i tables of %i for %i rounds', (_, tables, size, rounds) => {
  expectClean(algebraicDesign(tables, size, 100), tables, size, rounds)
})

test('no formula ever lets a pair meet twice', () => {
  for (const tables of upTo(33).slice(1)) {
    for (const size of upTo(9).slice(2)) {
      expectClean(algebraicDesign(tables, size, 100), tables, size)
    }
  }
})

test('whatever the search under a symmetry finds has no repeat', () => {
  const shapes = upTo(12).flatMap((tables) =>
    [3, 4, 5].flatMap((size) => [4, 7, 10].map((rounds) => ({ tables: tables + 2, size, rounds }))),
  )
  const solved = shapes
    .map((shape) => ({ ...shape, plan: differenceDesign(shape, 500_000) }))
    .filter(({ plan }) => plan)
  expect(solved.length).toBeGreaterThan(40)
  for (const { plan, tables, size, rounds } of solved) expectClean(plan, tables, size, rounds)
})

test('twelve in threes have no fifth clean round, and the search claims none', () => {
  expect(differenceDesign({ tables: 4, size: 3, rounds: 5 }, 2_000_000)).toBeNull()
})
