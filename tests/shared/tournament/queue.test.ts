import { withdraw } from '@shared/tournament/entries'
import { progressOf } from '@shared/tournament/progress'
import { atAScreen, capacityOf, queueOf, withTablesAssigned } from '@shared/tournament/queue'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, D, E, H, beat, double, enter, inState, luck, outcome, single, start } from './event'

const room = (tables, screens, decks) =>
  withTablesAssigned(start(single(), 8, { game: 'call-me', venue: { tables, screens, decks } }))
const tablesOf = (event) =>
  withTablesAssigned(event)
    .heats.slice(0, 5)
    .map(({ table }) => table)
const deal = (event, heat) => withTablesAssigned(enter(atAScreen(event, heat), heat, null))

test.each([
  ['call-me', { tables: 6, screens: 1, decks: 2 }, { tables: 3, screens: 1 }],
  ['call-me', { tables: 2, screens: 3, decks: 2 }, { tables: 2, screens: 2 }],
  ['Carrom', { tables: 6, screens: 1, decks: 2 }, { tables: 2, screens: 0 }],
])('a heat of %s needs a table, and a screen or a deck', (game, venue, expected) => {
  expect(capacityOf({ game, venue })).toEqual(expected)
})

test('heats queue in order, and the next takes the table that is freed', () => {
  expect(tablesOf(room(2, 0, 2))).toEqual([1, 2, null, null, null])
  expect(tablesOf(beat(room(2, 0, 2), [D, E]))).toEqual([1, null, 2, null, null])
  expect(tablesOf(withdraw(room(2, 0, 2), A))).toEqual([null, 2, 1, null, null])
})

test('whoever is next up gets the next table, though an earlier heat has become ready', async () => {
  const sizes = [fc.integer({ min: 5, max: 20 }), fc.integer({ min: 1, max: 4 }), fc.nat()]
  const property = fc.property(...sizes, (entrants, tables, seed) => {
    const venue = { tables, screens: 0, decks: tables }
    const next = luck(seed)
    const inLine = (event) => queueOf(event, progressOf(event))
    let event = withTablesAssigned(start(double(), entrants, { venue }))
    while (inState(event, 'ready').length > 0) {
      const told = inLine(event)
      const seated = inState(event, 'ready').filter(({ heat }) => heat.table !== null)
      const { heat, occupants } = seated[next() % seated.length]
      const scores = Object.fromEntries(occupants.map((one) => [one, next()]))
      event = withTablesAssigned(enter(event, heat.id, outcome(scores)))
      if (told.length === 0) continue
      expect(event.heats[told[0]].table).toBe(heat.table)
      expect(inLine(event).slice(0, told.length - 1)).toEqual(told.slice(1))
    }
  })
  await fc.assert(property, { seed: 3, numRuns: 40 })
})

test('a heat that gives up its table to a dealt one is next up', () => {
  const event = deal(beat(room(1, 1, 0), [A, H]), 3)
  expect(queueOf(event, progressOf(event))).toEqual([1, 2])
})

test('a heat that is dealt changes tables with the one at the screen', () => {
  expect(tablesOf(deal(room(2, 1, 1), 1))).toEqual([2, 1, null, null, null])
  expect(tablesOf(deal(room(2, 1, 1), 3))).toEqual([null, 2, null, 1, null])
})

test('a heat that is dealt takes an idle screen before somebody else’s', () => {
  const event = withTablesAssigned(beat(room(4, 2, 2), [D, E]))
  expect(tablesOf(deal(event, 3))).toEqual([1, null, 3, 2, null])
})

test('a heat that was dealt out of turn gets the next free table', () => {
  const event = deal(deal(room(1, 1, 0), 0), 3)
  const settled = enter(event, 0, outcome({ [A]: 1, [H]: 0 }))
  expect(tablesOf(settled)).toEqual([null, null, null, 1, null])
})

test('when a table is taken away, its heat goes back to the queue', () => {
  const event = room(3, 0, 3)
  const setup = { ...event.setup, venue: { tables: 2, screens: 0, decks: 3 } }
  expect(tablesOf({ ...event, setup })).toEqual([1, 2, null, null, null])
})
