import { swapSeats, withdraw } from '@shared/tournament/entries'
import { heatState, seatedAt } from '@shared/tournament/plays'
import { takeBackRound } from '@shared/tournament/rounds/next-round'
import { expect, test } from 'vitest'
import {
  A,
  B,
  C,
  D,
  beat,
  double,
  finish,
  inState,
  letters,
  places,
  playReady,
  points,
  refusalOf,
  seat,
  single,
  start,
  swiss,
  titled,
} from './event'

const swap = (event, [heat, source], [otherHeat, otherSource]) =>
  swapSeats(event, { heat, source }, { heat: otherHeat, source: otherSource })

test('two seats of a round change places', () => {
  const event = swap(start(single(), 4), [0, 1], [1, 0])
  expect(inState(event, 'ready').map(letters)).toEqual(['AB', 'CD'])
})

test('a bye can be given to somebody else', () => {
  const event = swap(start(single(), 3), [0, 1], [1, 1])
  expect([...inState(event, 'ready'), ...inState(event, 'bye')].map(letters)).toEqual(['AC', 'B'])
})

test('a swap that would leave a heat with nobody is refused', () => {
  expect(refusalOf(() => swap(start(single(), 6), [0, 1], [2, 0]))).toBe('empty-heat')
})

test('two who would have had walkovers can be given each other, and the two who left score nothing', () => {
  const event = [B, D].reduce(withdraw, seat(start(swiss(2, 2), 4), [A, B], [C, D]))
  expect(points(playReady(swap(event, [0, 1], [1, 0])))).toEqual([1, 0, 0, 0])
})

test('a swap at the grand final changes chairs, and not who is unbeaten', () => {
  const before = beat(start(double(), 2), [A, B])
  const after = swap(before, [1, 0], [1, 1])
  expect(seatedAt(heatState(after, 1))).toEqual(seatedAt(heatState(before, 1)).reverse())
  expect(titled(beat(after, [A, B]), 'Final reset').status).toBe('unneeded')
  expect(titled(beat(after, [B, A]), 'Final reset').status).toBe('ready')
})

test('a later round can be swapped before its entrants are known', () => {
  expect(places(finish(swap(start(single(), 8), [4, 1], [5, 0])))).toEqual([1, 3, 2, 3, 5, 5, 5, 5])
})

test('seats stay as they are across rounds, once the round has started, and once it is closed', () => {
  const event = start(single(), 8)
  expect(refusalOf(() => swap(event, [0, 0], [4, 0]))).toBe('other-round')
  expect(refusalOf(() => swap(event, [0, 0], [1, 2]))).toBe('no-such-heat')
  expect(refusalOf(() => swap(beat(event, [A, 7]), [1, 0], [2, 0]))).toBe('round-started')

  const walkovers = [B, D].reduce(withdraw, seat(start(swiss(2, 2), 4), [A, B], [C, D]))
  const closed = takeBackRound(seat(walkovers, [A, C]))
  expect(refusalOf(() => swap(closed, [0, 1], [1, 0]))).toBe('round-started')
})
