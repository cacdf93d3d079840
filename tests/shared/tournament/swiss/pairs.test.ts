import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairingsOf } from '@shared/tournament/rounds/matching'
import { pairSwiss } from '@shared/tournament/rounds/swiss'
import { expectEveryoneSeatedOnce, gap, tally, upTo } from '../../seating/tally'
import { playSwiss, requestFor } from './event'

/** Rounds in letters, as 'AB CD E'. */
const tablesOf = (round) => round.split(' ').map((table) => [...table].map(numberOf))
const numberOf = (letter) => letter.charCodeAt(0) - 65
const lettersOf = (tables) =>
  tables.map((table) => String.fromCharCode(...table.map((one) => one + 65))).join(' ')

test.each([
  ['round 1 is the top half against the bottom half', Array(8).fill(0), [], 'AE BF CG DH'],
  ['the last seed has the first bye', Array(7).fill(0), [], 'AD BE CF G'],
  ['winners meet winners', [1, 1, 1, 1, 0, 0, 0, 0], ['AE BF CG DH'], 'AC BD EG FH'],
  ['the lowest of an odd group floats', [1, 1, 1, 0, 0, 0], ['AD BE CF'], 'AB CD EF'],
  ['with AB, CD, AC and BD played, AD and BC meet', [2, 1, 1, 0], ['AB CD', 'AC BD'], 'AD BC'],
  ['nobody has a second bye before all have had one', [1, 1, 1], ['AB C'], 'AC B'],
  ['the bye moves up to spare a rematch', [1, 0, 0], ['AB'], 'AC B'],
  ['a forced rematch is of like records', [3, 2, 1, 0], ['AB CD', 'AC BD', 'AD BC'], 'AB CD'],
])('%s', (_, points, played, expected) => {
  for (const roundsAfter of [0, 1]) {
    const request = requestFor(points, played.map(tablesOf), { roundsAfter })
    expect(lettersOf(pairSwiss(request))).toBe(expected)
  }
})

test('round 1 of 256 is the top half against the bottom half', () => {
  expect(pairSwiss(requestFor(Array(256).fill(0)))).toEqual(upTo(128).map((a) => [a, a + 128]))
})

test.each(upTo(11).map((index) => index + 2))(
  '%i players can all meet once with no second bye, whatever the results',
  (players) => {
    const rounds = players % 2 === 1 ? players : players - 1
    for (const seed of upTo(players > 8 ? 4 : 100)) {
      const plan = playSwiss({ players, rounds, seed }).map(({ tables }) => tables)
      const { meetings, short } = tally(plan, players)
      expect(new Set(meetings)).toEqual(new Set([1]))
      expect(new Set(short)).toEqual(new Set([players % 2]))
    }
  },
)

test('of six players, the leader always meets the best record that is left to them', () => {
  for (const seed of upTo(300)) {
    const { request, drawn } = playSwiss({ players: 6, rounds: 4, seed }).at(-1)
    const { points, met } = request
    const leaders = points.filter((own) => own === points[0])
    const unmet = points.filter((_, other) => other > 0 && met[0][other] === 0)
    if (leaders.length === 1) expect(points[drawn[0][1]], `seed ${seed}`).toBe(Math.max(...unmet))
  }
})

test('the leader on 3 points does not meet somebody on 0 to spare the others a gap', () => {
  const played = ['AB CD EF', 'AC BE DF', 'AD BF CE'].map(tablesOf)
  const request = requestFor([3, 2, 2, 1, 1, 0], played, { roundsAfter: 0 })
  expect(lettersOf(pairSwiss(request))).toBe('AE BD CF')
})

test('the look-ahead gives up the best pairing only for rounds that will be played', () => {
  const open = ['AB CD EF', 'AF BC DE'].map(tablesOf)
  const points = [2, 1, 0, 2, 1, 0]
  const next = (roundsAfter) => lettersOf(pairSwiss(requestFor(points, open, { roundsAfter })))
  expect(next(0)).toBe('AD BE CF')
  expect(next(2)).not.toBe('AD BE CF')
})

test('a last round has the fewest rematches, the right bye and the smallest gaps from the top', async () => {
  const event = fc.record({
    players: fc.integer({ min: 2, max: 10 }),
    rounds: fc.integer({ min: 1, max: 6 }),
    seed: fc.nat(1e6),
  })
  const property = fc.property(event, fc.nat(), (options, offset) => {
    // A history that no Swiss would have chosen, so that rematches are sometimes forced.
    const { players, rounds } = options
    const all = [...pairingsOf(upTo(players + (players % 2)), () => true)].map((pairs) =>
      pairs.map((pair) => pair.filter((one) => one < players)),
    )
    const played = upTo(rounds).map((round) => all[(offset + round * options.seed) % all.length])
    const { points } = playSwiss(options).at(-1).request
    const request = requestFor(points, played, { roundsAfter: 0 })
    const least = Math.min(...tally(played, players).meetings)
    const isNew = ([a, b]) =>
      b === undefined ? request.byes[a] === Math.min(...request.byes) : request.met[a][b] === least
    const fromTheTop = all.some((tables) => tables.every(isNew))
    const faultsOf = (tables) => {
      const pairs = tables.filter((table) => table.length === 2)
      const [resting] = tables.find((table) => table.length === 1) ?? []
      const total = (of) => pairs.reduce((sum, [a, b]) => sum + of(a, b), 0)
      const gapOf = (a, b) => (points[a] - points[b]) ** 2
      const gapsAt = (record) => total((a, b) => (points[a] === record ? gapOf(a, b) : 0))
      return [
        total((a, b) => Number(request.met[a][b] > least)),
        request.byes[resting] ?? 0,
        total((a, b) => request.met[a][b]),
        players - (resting ?? 0),
        ...(fromTheTop ? [...new Set(points)].map(gapsAt) : [total(gapOf)]),
      ]
    }
    const [best] = all
      .map(faultsOf)
      .sort((a, b) => a.map((fault, rank) => fault - b[rank]).find(Boolean) ?? 0)
    expect(faultsOf(pairSwiss(request))).toEqual(best)
  })
  await fc.assert(property, { seed: 5, numRuns: 200 })
})

test.each([2, 3, 5, 8, 13, 14])('%i players can play on long after all have met', (players) => {
  const plan = playSwiss({ players, rounds: 40, seed: 3 }).map(({ tables }) => tables)
  const sizes = [...Array(players >> 1).fill(2), ...Array(players % 2).fill(1)]
  expectEveryoneSeatedOnce(plan, sizes, 40)
  expect(gap(tally(plan, players).meetings)).toBeLessThanOrEqual(2)
  expect(gap(tally(plan, players).short)).toBeLessThanOrEqual(2)
})

test('101 players meet no one twice in ten rounds, and few float', () => {
  const event = playSwiss({ players: 101, rounds: 10, seed: 2 })
  const plan = event.map(({ tables }) => tables)
  const { most, short } = tally(plan, 101)
  expect([most, Math.max(...short)]).toEqual([1, 1])
  for (const { request, drawn } of event) {
    const floats = drawn.filter(([a, b = a]) => request.points[a] !== request.points[b])
    expect(floats.length).toBeLessThanOrEqual(new Set(request.points).size)
  }
})
