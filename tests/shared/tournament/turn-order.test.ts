import { seatsUpTo } from '@shared/base/seats'
import { PRESETS } from '@shared/ranking/presets'
import { addLatecomer, swapSeats, withdraw } from '@shared/tournament/entries'
import { breakTie, heatState, seatedAt } from '@shared/tournament/plays'
import { progressOf } from '@shared/tournament/progress'
import { stepOf } from '@shared/tournament/rounds/next-round'
import { pairInOrder } from '@shared/tournament/turn-order/pairs'
import { withTurnOrder } from '@shared/tournament/turn-order/turn-order'
import { expect, test, vi } from 'vitest'
import {
  A,
  B,
  C,
  D,
  announce,
  correct,
  cut,
  finish,
  heats,
  inState,
  luck,
  places,
  playReady,
  refusalOf,
  roundRobin,
  score,
  seat,
  single,
  social,
  start,
  swiss,
  titled,
} from './event'

vi.mock('@shared/seating/annealing', (original) =>
  import('./hasty').then(({ hasty }) => hasty(original)),
)
vi.mock('@shared/seating/difference-search', () => ({ differenceDesign: () => null }))

const SEEDS = seatsUpTo(8)
const CATAN = { range: { min: 3, max: 4 } }

const seeded = (seed, ...setup) => ({ ...start(...setup), seed })
const playRound = (event) => playReady(announce(event), luck(event.seed))
const spread = (counts) => Math.max(...counts) - Math.min(...counts)

/** By entrant, from 0. */
function positions(event) {
  const all = seatsUpTo(event.entrants).map(() => [])
  for (const state of inState(event, 'done')) {
    const order = state.heat.seating.map((source) => state.occupants[source])
    const played = order.filter((one) => state.play.outcome.lines.some((it) => it.entrant === one))
    for (const [position, entrant] of played.entries()) all[entrant].push(position)
  }
  return all
}

const starts = (event) => positions(event).map((own) => own.filter((it) => it === 0).length)

function ordersOf(table) {
  if (table.length < 2) return [table]
  return table.flatMap((one) =>
    ordersOf(table.filter((it) => it !== one)).map((it) => [one, ...it]),
  )
}

/** No table that is ready has an order that would repeat fewer positions. */
function expectFewestRepeats(event) {
  const past = positions(event)
  const repeats = (order) =>
    order.flatMap((one, position) => past[one].filter((it) => it === position)).length
  for (const order of inState(event, 'ready').map(seatedAt)) {
    expect(repeats(order)).toBe(Math.min(...ordersOf(order).map(repeats)))
  }
}

test('over a round robin of six each starts two or three times', () => {
  for (const seed of SEEDS) {
    expect(starts(finish(seeded(seed, roundRobin(), 6))).sort()).toEqual([2, 2, 2, 3, 3, 3])
  }
})

test('in a round robin of any size starts differ by one at most, and by none if they can', () => {
  for (const count of seatsUpTo(19).slice(2)) {
    expect(spread(starts(finish(seeded(count, roundRobin(), count))))).toBe(1 - (count % 2))
  }
})

test.each([
  ['a latecomer', (event) => addLatecomer(event, false)],
  ['a latecomer who plays at once', (event) => addLatecomer(event, true)],
  ['a withdrawal', (event) => withdraw(event, B)],
  [
    'a swap',
    (event) =>
      swapSeats(event, ...event.heats.slice(-2).map(({ id }) => ({ heat: id, source: 0 }))),
  ],
])('a round robin’s starts stay within one after %s', (_, change) => {
  for (const seed of SEEDS) {
    const second = announce(playRound(seeded(seed, roundRobin(), 6 + (seed % 4))))
    const event = finish(withTurnOrder(change(second)))
    const stayed = starts(event).filter((_, entrant) => !event.withdrawn.includes(entrant))
    expect(spread(stayed)).toBeLessThanOrEqual(1)
  }
})

test.each([
  ['has started less often', [0, 0, 1], [1, 1, 0]],
  ['did not start last time, if they are level', [1, 0], [0, 1]],
  ['started longer ago, if both replied last time', [1, 0, 1], [0, 1, 1]],
])('of a pair, the one starts who %s', (_, own, other) => {
  expect(pairInOrder([A, B], [own, other])).toEqual([B, A])
  expect(pairInOrder([B, A], [own, other])).toEqual([B, A])
})

test('in a Swiss in pairs nobody starts against somebody who has started less often', () => {
  let event = start(swiss(2, 5), 13)
  while (stepOf(event) !== 'finished') {
    event = announce(event)
    const before = starts(event)
    for (const [first, second] of inState(event, 'ready').map(seatedAt)) {
      expect(before[first]).toBeLessThanOrEqual(before[second])
    }
    event = playReady(event, luck(3))
  }
})

test('three social rounds at tables of four give everybody three positions', () => {
  for (const count of [4, 8, 12, 16, 20, 32]) {
    for (const seed of SEEDS.slice(0, 3)) {
      const event = finish(seeded(seed, social(4, 3), count, CATAN))
      expect(positions(event).map((own) => new Set(own).size)).toEqual(Array(count).fill(3))
    }
  }
})

test.each([
  ['Swiss', swiss(4, 4)],
  ['social', social(4, 4)],
])(
  '%s tables of 3 and 4 repeat as few positions as they can, whoever comes or goes',
  (_, format) => {
    const lastTwo = ({ heats }) => heats.slice(-2).map(({ id }) => ({ heat: id, source: 1 }))
    const changes = [
      (event) => event,
      (event) => swapSeats(event, ...lastTwo(event)),
      (event) => addLatecomer(event, true),
      (event) =>
        withdraw(event, seatedAt(inState(event, 'ready').find((it) => it.occupants.length > 3))[0]),
    ]
    for (const count of [10, 13, 14, 17]) {
      let event = seeded(count, format, count, CATAN)
      for (const change of changes) {
        event = withTurnOrder(change(announce(event)))
        expectFewestRepeats(event)
        event = playReady(event, luck(count))
      }
    }
  },
)

test('a knockout’s later heats are put in order once their entrants are known', () => {
  let event = start(heats(4, 2), 32, CATAN)
  while (stepOf(event) !== 'finished') {
    expectFewestRepeats(event)
    event = playReady(event, luck(1))
  }
})

test('a heat keeps an order that the host chose, that was stored before, or that is being played', () => {
  const event = announce(playRound(start(swiss(4, 3), 8, CATAN)))
  const chosen = swapSeats(event, { heat: 2, source: 0 }, { heat: 2, source: 1 })
  expect(withTurnOrder(chosen)).toBe(chosen)

  const short = withdraw(event, seatedAt(heatState(event, 2))[0])
  expect(withTurnOrder(short)).not.toBe(short)
  expect(withTurnOrder(short, [2])).toBe(short)

  const stored = start(single(), 8)
  stored.heats = stored.heats.map((heat) => ({ ...heat, seating: [1, 0], orderedFor: undefined }))
  expect(finish(stored).heats.map(({ seating }) => seating)).toEqual(Array(7).fill([1, 0]))
})

test('undoing a correction brings a later game back in the order in which it was played', () => {
  const event = finish(start(heats(4, 2), 8, CATAN))
  const [first, second, third, fourth] = progressOf(event)[0].ranking
  const scores = (...order) => Object.fromEntries(order.map((one, place) => [one, -place]))
  const changed = withTurnOrder(correct(event, 0, scores(third, fourth, first, second)))
  const undone = withTurnOrder(correct(changed, 0, scores(first, second, third, fourth)))
  expect(positions(undone)).toEqual(positions(event))
})

function atTheCut(rules) {
  const event = start(swiss(2, 1, { size: 4, format: single(true) }), 4, { rules })
  return cut(score(score(seat(event, [A, D], [B, C]), { [A]: 0, [D]: 9 }), { [B]: 0, [C]: 5 }))
}

test('in a Carcassonne cut the higher seed starts, and wins a draw', () => {
  const drawAll = (event) => playReady(event, () => 50)
  const semis = atTheCut(PRESETS.carcassonne)
  expect(inState(semis, 'ready').map(seatedAt)).toEqual([
    [D, A],
    [C, B],
  ])
  const final = drawAll(semis)
  expect(seatedAt(titled(final, 'Final'))).toEqual([D, C])
  expect(places(drawAll(final))).toEqual([4, 3, 2, 1])
  expect(refusalOf(() => breakTie(final, 2, [A]))).toBe('no-tie')
  expect(inState(drawAll(atTheCut(PRESETS.chess)), 'tied')).toHaveLength(2)
})
