import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt, Refusal } from '@shared/base/refusal'
import { seatsUpTo } from '@shared/base/seats'
import { freeSplit } from '@shared/league/free-split'
import { seatsFor, splitOf } from '@shared/league/split'

function split(players, size, seats = [], { pins = {}, game = null } = {}) {
  const present = seatsUpTo(players).map((at) => ({ id: `${at}`, name: `Player ${at}` }))
  const tables = seats.map((each, at) => ({
    id: at + 1,
    seats: each,
    closed: false,
    sitting: null,
  }))
  const choice = { size, game, round: 1, without: [], everybody: false }
  return freeSplit({ present, tables, pins }, choice).tables
}

const told = (tables) => tables.map(({ id, size, isNew }) => `${id}:${size}${isNew ? '+' : ''}`)

test.each([
  ['the smallest tables that will do', 8, 4, [8, 4, 4], {}, '2:4 3:4'],
  ['small tables before a new one', 12, 4, [4, 2, 2, 4], {}, '1:4 2:2 3:2 4:4'],
  ['a new table once those are full', 14, 6, [4, 4, 4], {}, '1:4 2:4 3:3 4:3+'],
  ['a larger table rather than somebody alone', 5, 4, [2, 2], {}, '2:2 3:3+'],
  ['a pinned table, however small', 8, 4, [4, 4, 2], { 0: 3 }, '1:3 2:3 3:2'],
  ['as many seats as are pinned', 6, 4, [4, 4], { 0: 2, 1: 2, 2: 2, 3: 2 }, '1:2 2:4'],
])('a split takes %s', (_, players, size, seats, pins, wanted) => {
  expect(told(split(players, size, seats, { pins })).join(' ')).toBe(wanted)
})

test('a split seats everybody within the seats and the game’s limits, if any tables could', () => {
  const seats = fc.array(fc.option(fc.integer({ min: 2, max: 8 })), { maxLength: 8 })
  const game = fc.constantFrom(null, 'call-me', 'three-three', 'codemaster')
  const pins = fc.dictionary(fc.nat(8).map(String), fc.integer({ min: 1, max: 8 }))
  const [players, size] = [fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 9 })]
  fc.assert(
    fc.property(players, size, seats, game, pins, (players, size, seats, game, pins) => {
      const plain = attempt(() => splitOf(players, { size, game }))
      const tables = attempt(() => split(players, size, seats, { game, pins }))
      if (plain instanceof Refusal) return void expect(tables).toEqual(plain)
      expect(split(players, size, [], { game }).map((table) => table.size)).toEqual(plain)

      const { min, max } = seatsFor({ size, game })
      expect(tables.reduce((sum, table) => sum + table.size, 0)).toBe(players)
      expect(new Set(tables.map(({ id }) => id)).size).toBe(tables.length)
      for (const table of tables) {
        expect(table.size).toBeGreaterThanOrEqual(min)
        expect(table.size).toBeLessThanOrEqual(Math.min(max, seats[table.id - 1] ?? max))
      }
    }),
    { seed: 15, numRuns: 500 },
  )
})
