import { reinstate, withdraw } from '@shared/tournament/entries'
import { progressOf } from '@shared/tournament/progress'
import { cutMismatchOf } from '@shared/tournament/rounds/cut'
import { startCut, stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { roundsStandings } from '@shared/tournament/rounds/standings'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { A, B, C, D, E, F, G, announce, beat, correct, cut, finish, luck, places } from './event'
import {
  column,
  double,
  playReady,
  roundRobin,
  score,
  seat,
  single,
  standings,
  start,
  swiss,
} from './event'
import { withTieBreaks } from './rules'

const ranked = (event) => roundsStandings(event, progressOf(event))
const standingPlaces = (event) => standings(event).map(({ place }) => place)

/** A, C and E have a win each and go on, in that order. B, D and F follow. */
function afterCut() {
  const format = swiss(2, 1, { size: 3, format: single() })
  const seated = seat(start(format, 6), [A, B], [C, D], [E, F])
  const tables = [A, C, E].map((winner) => ({ [winner]: 9, [winner + 1]: 1 + winner }))
  return cut(tables.reduce((event, scores) => score(event, scores), seated))
}

test.each([A, F])('the standings stand when entrant %i withdraws after the cut', (leaver) => {
  expect(standingPlaces(withdraw(afterCut(), leaver))).toEqual([1, 6, 2, 5, 3, 4])
})

test('so do those of a stored tournament, which does not say who had left by the cut', () => {
  expect(standingPlaces({ ...afterCut(), withdrawn: [A, F] })).toEqual([1, 6, 2, 5, 3, 4])
})

test('once the cut is taken back, whoever has left is behind those who stayed', () => {
  expect(standingPlaces(takeBackRound(withdraw(afterCut(), A)))).toEqual([3, 6, 1, 5, 2, 4])
})

test('whoever leaves or comes back after the cut, the rounds’ standings never change', async () => {
  const entrant = fc.nat(8)
  const comings = fc.array(fc.tuple(fc.constantFrom(withdraw, reinstate), entrant))
  const property = fc.property(fc.nat(), entrant, comings, (seed, early, later) => {
    const first = announce(start(swiss(2, 2, { size: 4, format: single(true) }), 9))
    const second = announce(playReady(first, luck(seed)))
    let event = cut(withdraw(playReady(second, luck(seed + 1)), early))
    const atTheCut = ranked(event)
    for (const [change, who] of later) {
      if (stepOf(event) !== 'finished') event = change(event, who)
      expect([ranked(event), cutMismatchOf(event)]).toEqual([atTheCut, null])
    }
  })
  await fc.assert(property, { seed: 3, numRuns: 40 })
})

test('a correction behind the cut shows who would now go on, and who would not', () => {
  const event = afterCut()
  expect(cutMismatchOf(correct(event, 0, { [A]: 9, [B]: 8 }))).toBeNull()
  const upset = correct(event, 0, { [A]: 1, [B]: 9 })
  expect(cutMismatchOf(upset)).toEqual({ wouldGoOn: [B], wouldNot: [A] })
})

test('whoever won a tie for the cut is listed above those who lost it', () => {
  const seated = seat(start(swiss(3, 1, { size: 2, format: single() }), 3), [A, B, C])
  const event = startCut(score(seated, { [A]: 2, [B]: 1, [C]: 1 }), [C])
  expect(ranked(event).map(({ entrant }) => entrant)).toEqual([A, C, B])
  expect([standingPlaces(event), cutMismatchOf(event)]).toEqual([[1, 2, 2], null])
})

test('opponents’ strength has no place in a round robin', () => {
  // A beats D, who then leaves B and C a walkover. A, B and C beat each other in a ring.
  let event = start(roundRobin(), 4, { rules: withTieBreaks('opponents-strength', 'head-to-head') })
  event = withdraw(beat(seat(event, [A, D], [B, C]), [A, D], [B, C]), D)
  event = beat(seat(event, [A, B], [C, D]), [A, B])
  event = beat(seat(event, [A, C], [B, D]), [C, A])
  expect(places(event)).toEqual([1, 1, 1, 4])
})

test('seven who all score 10, at tables of four and three, are level', () => {
  const event = playReady(seat(start(swiss(4, 1), 7), [A, B, C, D], [E, F, G]), () => 10)
  expect(places(event)).toEqual(Array(7).fill(1))
  expect(column(event, 'average-share')).toEqual(Array(7).fill(0.25))
})

test('equal scores are level at tables of any sizes, whichever way the game is won', async () => {
  const sizes = fc.array(fc.integer({ min: 2, max: 8 }), { minLength: 2, maxLength: 5 })
  const full = fc.integer({ min: 2, max: 8 })
  const each = fc.integer({ min: -20, max: 99 })
  const property = fc.property(sizes, full, each, fc.boolean(), (sizes, full, each, lowestWins) => {
    let entrants = 0
    const tables = sizes.map((size) => Array.from({ length: size }, () => entrants++))
    const event = tables.reduce(
      (now, table) => score(now, Object.fromEntries(table.map((one) => [one, each])), lowestWins),
      seat(start(swiss(full, 1), entrants), ...tables),
    )
    expect(places(event)).toEqual(Array(entrants).fill(1))
  })
  await fc.assert(property, { seed: 3, numRuns: 100 })
})

test.each([
  [A, B],
  [B, A],
])('finalists %i and %i both leave, so they share second place and nobody wins', (...leavers) => {
  const event = leavers.reduce(withdraw, playReady(start(single(true), 4)))
  expect(places(finish(event))).toEqual([2, 2, 3, 4])
})

test('the second absent finalist can be withdrawn, though the first has ended the tournament', () => {
  const event = withdraw(playReady(start(single(), 4)), A)
  expect([places(event), places(withdraw(event, B))]).toEqual([
    [2, 1, 3, 3],
    [2, 2, 3, 3],
  ])
})

test('nor does anybody win a reset final that both have left', () => {
  const event = withdraw(beat(start(double(), 2), [A, B], [B, A]), A)
  expect([places(event), places(withdraw(event, B))]).toEqual([
    [2, 1],
    [2, 2],
  ])
})

test.each([swiss(2, 3), roundRobin()])(
  'the winner of a $kind stays the winner if they go home while the last heat is played',
  (format) => {
    // A and B end on two wins, and A has beaten B.
    let event = start(format, 4, { rules: withTieBreaks('head-to-head') })
    event = beat(seat(event, [A, C], [B, D]), [C, A], [B, D])
    event = beat(seat(event, [A, B], [C, D]), [A, B], [D, C])
    event = beat(seat(event, [A, D], [B, C]), [A, D])
    expect(places(beat(event, [B, C]))).toEqual([1, 2, 4, 3])
    expect(places(beat(withdraw(event, A), [B, C]))).toEqual([1, 2, 4, 3])
  },
)
