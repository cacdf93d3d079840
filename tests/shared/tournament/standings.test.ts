import { cutOf } from '@shared/tournament/rounds/cut'
import { startCut, stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { expect, test } from 'vitest'
import {
  A,
  B,
  C,
  D,
  E,
  F,
  announce,
  beat,
  column,
  correct,
  cut,
  finish,
  inState,
  letters,
  places,
  playReady,
  points,
  refusalOf,
  roundRobin,
  score,
  seat,
  single,
  social,
  standings,
  start,
  swiss,
} from './event'
import { withTieBreaks } from './rules'

/** Each round is a list of tables' scores. */
function played(entrants, tieBreaks, rounds, lowestWins = false) {
  return rounds.reduce(
    (event, tables) => {
      const seated = seat(event, ...tables.map((scores) => Object.keys(scores).map(Number)))
      return tables.reduce((now, scores) => score(now, scores, lowestWins), seated)
    },
    start(swiss(Object.keys(rounds[0][0]).length, 9), entrants, {
      rules: withTieBreaks(...tieBreaks),
    }),
  )
}

test('a heat is worth the share of opponents beaten, with a tie counting half', () => {
  const event = played(
    6,
    [],
    [
      [
        { [A]: 9, [B]: 5, [C]: 5, [D]: 1 },
        { [E]: 2, [F]: 2 },
      ],
    ],
  )
  expect(points(event)).toEqual([1, 0.5, 0.5, 0, 0.5, 0.5])
})

test('a bye is worth a win in Swiss, half of one in social rounds and nothing in a round robin', () => {
  const worth = (format) => Math.max(...points(announce(start(format, 3))))
  expect([swiss(2, 1), social(2, 1), roundRobin()].map(worth)).toEqual([1, 0.5, 0])
})

test('somebody missing from a result scores nothing, and is nobody’s opponent', () => {
  const event = score(seat(start(swiss(3, 2), 3), [A, B, C]), { [B]: 2, [C]: 1 })
  expect(standings(event).map((row) => [row.points, row.played])).toEqual([
    [0, 0],
    [1, 1],
    [0, 1],
  ])
})

test('equal finishers share a place: 1, 2, 3, 3, 5', () => {
  const event = played(
    5,
    ['average-share', 'total-score'],
    [[{ [A]: 9, [B]: 7, [C]: 5, [D]: 5, [E]: 1 }]],
  )
  expect(places(event)).toEqual([1, 2, 3, 3, 5])
})

test('opponents’ strength is the average of their points for each round', () => {
  const first = beat(
    seat(
      start(swiss(2, 2), 5, { rules: withTieBreaks('opponents-strength') }),
      [A, B],
      [C, D],
      [E],
    ),
    [A, B],
    [C, D],
  )
  const event = beat(seat(first, [A, C], [B, E], [D]), [A, C], [B, E])
  // A has 1 a round and all the others 0.5. B and C met A and one of those. A bye is no opponent.
  expect(column(event, 'opponents-strength')).toEqual([0.5, 0.75, 0.75, 0.5, 0.5])
  expect(places(event)).toEqual([1, 2, 2, 4, 4])
})

test('head-to-head counts only the heats among those who are tied', () => {
  const rounds = [
    [
      { [B]: 1, [A]: 0 },
      { [D]: 1, [C]: 0 },
    ],
    [
      { [A]: 1, [C]: 0 },
      { [B]: 1, [D]: 0 },
    ],
    [
      { [A]: 1, [D]: 0 },
      { [C]: 1, [B]: 0 },
    ],
  ]
  const event = played(4, ['head-to-head'], rounds)
  expect(points(event)).toEqual([2, 2, 1, 1])
  expect([column(event, 'head-to-head'), places(event)]).toEqual([
    [-1, 1, -1, 1],
    [2, 1, 4, 3],
  ])
  expect(
    column(played(4, ['head-to-head'], [[{ [A]: 2, [B]: 1, [C]: 1, [D]: 0 }]]), 'head-to-head'),
  ).toEqual([null, 0, 0, null])
})

const TWO_TABLES = [
  [
    { [A]: 6, [B]: 2 },
    { [C]: 12, [D]: 8 },
  ],
]

test('the host’s order of tie-breaks decides', () => {
  const event = played(4, ['average-share', 'total-score'], TWO_TABLES)
  expect([column(event, 'average-share'), column(event, 'total-score')]).toEqual([
    [0.75, 0.25, 0.6, 0.4],
    [6, 2, 12, 8],
  ])
  expect(places(event)).toEqual([1, 4, 2, 3])
  expect(places(played(4, ['total-score', 'average-share'], TWO_TABLES))).toEqual([2, 4, 1, 3])
  expect(places(played(4, [], TWO_TABLES))).toEqual([1, 3, 1, 3])
})

test('where the lowest score wins, the share is turned round and the lower total is ahead', () => {
  const event = played(4, ['total-score', 'average-share'], TWO_TABLES, true)
  expect([column(event, 'average-share'), column(event, 'total-score')]).toEqual([
    [0.25, 0.75, 0.4, 0.6],
    [6, 2, 12, 8],
  ])
  expect(places(event)).toEqual([3, 1, 4, 2])
})

test('scores below zero lift the table, and a table of noughts shares alike', () => {
  const event = played(
    5,
    ['average-share'],
    [
      [
        { [A]: 4, [B]: 0, [C]: -2 },
        { [D]: 0, [E]: 0 },
      ],
    ],
  )
  expect(column(event, 'average-share')).toEqual([0.75, 0.25, 0, 0.333333, 0.333333])
})

test('three thirds tie with one', () => {
  const third = [{ [A]: 2, [B]: 0, [C]: 4, [D]: 3 }]
  const event = played(4, [], [[{ [A]: 2, [B]: 5, [C]: 3, [D]: 1 }], third, third])
  expect([points(event).slice(0, 2), places(event).slice(0, 2)]).toEqual([
    [1, 1],
    [3, 3],
  ])
})

const beforeCut = (scores) =>
  score(seat(start(swiss(5, 1, { size: 3, format: single() }), 5), [A, B, C, D, E]), scores)

test('a top cut is seeded by the standings, and its entrants finish ahead of the rest', () => {
  const event = cut(beforeCut({ [A]: 1, [B]: 2, [C]: 3, [D]: 4, [E]: 5 }))
  expect([...inState(event, 'bye'), ...inState(event, 'ready')].map(letters)).toEqual(['E', 'CD'])
  expect(places(finish(event))).toEqual([5, 4, 1, 3, 2])
})

test('a tie for the cut’s last place is the referee’s to settle', () => {
  const event = beforeCut({ [A]: 5, [B]: 4, [C]: 3, [D]: 3, [E]: 1 })
  expect(cutOf(event)).toEqual({ sure: [A, B], ties: [{ among: [C, D], places: 1 }] })
  expect([[], [E], [C, D]].map((sentOn) => refusalOf(() => startCut(event, sentOn)))).toEqual(
    Array(3).fill('tie-break'),
  )
  expect(places(finish(startCut(event, [D])))).toEqual([1, 2, 4, 3, 5])
})

test('a cut stands after a correction to the rounds, until it is taken back', () => {
  const scores = { [A]: 5, [B]: 4, [C]: 3, [D]: 2, [E]: 1 }
  const event = correct(cut(beforeCut(scores)), 0, { ...scores, [D]: 3.5 })
  expect(inState(event, 'ready').map(letters)).toEqual(['BC'])
  expect(inState(cut(takeBackRound(event)), 'ready').map(letters)).toEqual(['BD'])
})

test('a round is announced only when the last is over, and only while there are more', () => {
  const event = announce(start(swiss(2, 1), 4))
  expect(refusalOf(() => announce(event))).toBe('round-unfinished')
  expect([stepOf(playReady(event)), refusalOf(() => announce(playReady(event)))]).toEqual([
    'finished',
    'stale',
  ])
})
