import { expect, test } from 'vitest'
import { assumedMinutes } from '@shared/games/lengths'
import { GAMES, isGameId } from '@shared/games/registry'
import { estimate } from '@shared/agenda/estimate'
import { timetable } from '@shared/agenda/timetable'

const MINUTE = 60_000

const slot = (id, minutes, rest = {}) => ({
  ...{ id, kind: 'game', title: id, state: 'waiting', minutes, startedAt: null, endsAt: null },
  ...rest,
})

function timesAt(minute, slots, rest = {}) {
  const programme = { name: '', allowed: null, startsAt: null, slots, ...rest }
  const { starts, end, ...others } = timetable(programme, minute * MINUTE)
  const inMinutes = [...starts].map(([id, time]) => [id, time / MINUTE])
  return { ...others, starts: Object.fromEntries(inMinutes), end: end && end / MINUTE }
}

const took = (minutes, seats = 4) => ({ seats, options: {}, playedMs: minutes * MINUTE })
const domino = (history, seats = 4) => estimate('domino', { seats, options: {} }, history)

test('every game is registered under its own id, and no other title is one', () => {
  expect(GAMES.filter(({ id }) => !isGameId(id))).toEqual([])
  expect(assumedMinutes('constructor', 4)).toBe(30)
})

test.each([
  ['bachelor', 6, {}, 25],
  ['bachelor', 6, { laps: 2 }, 50],
  ['dream', 5, { target: 5 }, 15],
  ['Skull', 4, {}, 30],
  ['constructor', 4, {}, 30],
])('%s for %i with %j is assumed to take %i minutes', (game, seats, options, minutes) => {
  expect(assumedMinutes(game, seats, options)).toBe(minutes)
})

test('with no history, the estimate is the assumed length', () => {
  expect(domino([])).toEqual({ minutes: 26, timed: 0 })
})

test('three of the venue’s matches weigh as much as the assumption', () => {
  expect(domino([took(52), took(52), took(52)])).toEqual({ minutes: 39, timed: 3 })
})

test('a venue that is slow with two players is expected to be slow with six', () => {
  expect(domino([took(36, 2), took(36, 2), took(36, 2)], 6).minutes).toBe(34 * 1.5)
})

test('one endless match among usual ones changes nothing, and nor does a try-out', () => {
  expect(domino([took(26), took(400), took(26), took(1)])).toEqual({ minutes: 26, timed: 3 })
})

test('games have a changeover between them, and a break is its own', () => {
  const slots = [slot('a', 10), slot('b', 20), slot('c', 5, { kind: 'break' }), slot('d', 10)]
  expect(timesAt(100, slots)).toMatchObject({
    starts: { a: 100, b: 113, c: 133, d: 138 },
    end: 148,
  })
})

test('a planned start holds until it has passed', () => {
  const planned = { startsAt: 120 * MINUTE }
  expect(timesAt(100, [slot('a', 10)], planned).starts).toEqual({ a: 120 })
  expect(timesAt(125, [slot('a', 10)], planned).starts).toEqual({ a: 125 })
})

test('a step that outruns its time pushes the rest back, and the evening over', () => {
  const slots = [slot('a', 10, { state: 'now', startedAt: 100 * MINUTE }), slot('b', 10)]
  expect(timesAt(105, slots, { allowed: 25 })).toMatchObject({ end: 123, over: 0, late: 0 })
  expect(timesAt(117, slots, { allowed: 25 })).toMatchObject({ end: 130, over: 5, late: 7 })
})

test('a step that ends early brings the rest forward, and a skipped one takes no time', () => {
  const done = slot('a', 10, { state: 'done', startedAt: 100 * MINUTE })
  const slots = [done, slot('b', 30, { state: 'skipped' }), slot('c', 10)]
  expect(timesAt(104, slots).starts).toEqual({ a: 100, c: 104 })
  expect(timesAt(104, [done], { allowed: 1 })).toMatchObject({ end: null, over: 0 })
})
