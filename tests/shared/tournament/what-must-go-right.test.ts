import { addLatecomer, withdraw } from '@shared/tournament/entries'
import { breakTie, heatState, reopenedBy } from '@shared/tournament/plays'
import { entrantsAmong, progressOf } from '@shared/tournament/progress'
import { stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { rematchesIn } from '@shared/tournament/rounds/records'
import { expect, test } from 'vitest'
import {
  A,
  B,
  C,
  D,
  E,
  F,
  G,
  H,
  I,
  announce,
  beat,
  correct,
  double,
  finish,
  heats,
  inState,
  letters,
  luck,
  places,
  playReady,
  points,
  roundRobin,
  score,
  seat,
  single,
  social,
  standings,
  start,
  swiss,
  titled,
  titlesOf,
} from './event'
import { withTieBreaks } from './rules'

const inRound = (event, round) => progressOf(event).filter(({ heat }) => heat.round === round)

test('a double elimination of seven ends in 12 or 13 matches', () => {
  const lengths = Array.from({ length: 40 }, (_, seed) => {
    return inState(finish(start(double(), 7), luck(seed)), 'done').length
  })
  expect(new Set(lengths)).toEqual(new Set([12, 13]))
})

test('no loser waits on a bye', () => {
  const event = beat(start(double(), 7), [D, E])
  expect(titled(event, 'Losers’ round 1, heat 1')).toMatchObject({ status: 'bye', ranking: [E] })
  expect(titled(event, 'Losers’ round 2, heat 1').occupants).toContain(E)
})

test('a corrected quarter-final reopens only what depended on it, and its games are kept', () => {
  const before = finish(start(single(true), 8))
  const after = correct(before, titled(before, 'Quarter-final 2').heat.id, { [E]: 1, [D]: 0 })
  expect(titlesOf(before, reopenedBy(before, after))).toEqual([
    'Semi-final 1',
    'Third place',
    'Final',
  ])
  expect(inState(after, 'ready').map(letters)).toEqual(['AE'])
  expect(titled(after, 'Semi-final 2').status).toBe('done')
  expect(titled(after, 'Semi-final 1').heat.plays).toEqual(
    titled(before, 'Semi-final 1').heat.plays,
  )
})

test('in Swiss, a correction changes the points and leaves the rounds as they were played', () => {
  const before = playReady(announce(playReady(seat(start(swiss(2, 3), 4), [A, B], [C, D]))))
  const after = correct(before, 0, { [B]: 1, [A]: 0 })
  expect(reopenedBy(before, after)).toEqual([])
  expect(after.heats.slice(1)).toEqual(before.heats.slice(1))
  expect([points(before), points(after)]).toEqual([
    [2, 1, 1, 0],
    [1, 2, 1, 0],
  ])
})

test('one withdrawal gives every walkover that follows, in both brackets', () => {
  const event = withdraw(playReady(start(double(), 8)), A)
  expect(titled(event, 'Winners’ round 2, heat 1')).toMatchObject({
    status: 'walkover',
    ranking: [D, A],
  })
  const later = beat(event, [F, G])
  expect(titled(later, 'Losers’ round 2, heat 2')).toMatchObject({
    status: 'walkover',
    ranking: [F, A],
  })
})

test.each([
  ['single elimination', single(), [0, 2, 3, 4, 5, 6, 7]],
  ['heats', heats(4, 2), [0, 2, 3, 4, 5, 6, 7]],
])('after a withdrawal and a restart, everyone else in %s is seated once', (_, format, others) => {
  const restarted = JSON.parse(JSON.stringify(withdraw(start(format, 8), B)))
  const states = progressOf(restarted).filter(({ status }) => ['ready', 'waiting'].includes(status))
  const seated = states.flatMap(({ occupants }) => entrantsAmong(occupants))
  expect(seated.filter((entrant) => entrant !== B).sort()).toEqual(others)
})

test.each([swiss(2, 3), swiss(4, 3), social(3, 3)])(
  'after a withdrawal, a $kind round at tables of $tableSize that is drawn again seats everyone else once',
  (format) => {
    const left = withdraw(announce(playReady(announce(start(format, 8)))), B)
    const event = announce(takeBackRound(JSON.parse(JSON.stringify(left))))
    const seated = inRound(event, 2).flatMap(({ occupants }) => occupants)
    expect(seated.sort()).toEqual([A, C, D, E, F, G, H])
  },
)

test.each([false, true])('a ninth entrant leaves round 1 of a Swiss as it was (now: %s)', (now) => {
  const before = playReady(announce(start(swiss(2, 3), 8)))
  const after = addLatecomer(before, now)
  expect(after.heats).toEqual(before.heats)
  expect(points(after)).toEqual([...points(before), 0])
  const seated = inRound(announce(after), 2).flatMap(({ occupants }) => occupants)
  expect(seated.sort()).toEqual([A, B, C, D, E, F, G, H, I])
})

test.each([single(), double()])(
  'a latecomer in a bye’s slot disturbs no other match ($kind)',
  (format) => {
    const before = beat(start(format, 7), [B, G])
    const after = addLatecomer(before, false)
    expect(after.heats.slice(1)).toEqual(before.heats.slice(1))
    expect(inState(after, 'ready').map(letters)).toEqual(['AH', 'DE', 'CF'])
    expect(reopenedBy(before, after)).toEqual([])
  },
)

test('with AB, CD, AC and BD played, Swiss pairs AD and BC', () => {
  const first = playReady(seat(start(swiss(2, 3), 4), [A, B], [C, D]))
  const event = announce(playReady(seat(first, [A, C], [B, D])))
  expect(inRound(event, 3).map(letters)).toEqual(['AD', 'BC'])
})

test.each([1, 2, 3, 4, 5])(
  'five players over five Swiss rounds get one bye each (seed %i)',
  (seed) => {
    const event = finish(start(swiss(2, 5), 5), luck(seed))
    expect(inState(event, 'bye').map(letters).sort()).toEqual(['A', 'B', 'C', 'D', 'E'])
  },
)

test.each([1, 2, 3, 4, 5])('eight play seven Swiss rounds without a rematch (seed %i)', (seed) => {
  const event = finish(start(swiss(2, 7), 8), luck(seed))
  expect(new Set(inState(event, 'done').map(letters)).size).toBe(28)
  expect(rematchesIn(progressOf(event)).size).toBe(0)
})

test('a forced rematch is flagged, and the event goes on', () => {
  const event = finish(start(swiss(2, 4), 4))
  const flagged = inRound(event, 4).map(({ heat, occupants }) => [heat.id, [occupants.toSorted()]])
  expect([...rematchesIn(progressOf(event))]).toEqual(flagged)
  expect(stepOf(event)).toBe('finished')
})

test('a heat scored 9, 5, 5, 1 with two going on keeps its scores and asks for a tie-break', () => {
  const tied = score(start(heats(4, 2), 8), { [A]: 9, [D]: 5, [E]: 5, [H]: 1 })
  expect(heatState(tied, 0)).toMatchObject({ status: 'tied', tie: { among: [D, E], places: 1 } })
  expect(entrantsAmong(titled(tied, 'Final').occupants)).toEqual([A])

  const broken = breakTie(tied, 0, [E])
  expect(entrantsAmong(titled(broken, 'Final').occupants)).toEqual([A, E])
  expect(heatState(broken, 0).play.outcome.lines.map((line) => line.score)).toEqual([9, 5, 5, 1])
})

const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
]

test('A beat B, B beat C, C beat A: the standings are the same in any order of entry', () => {
  for (const [a, b, c] of ORDERS) {
    const games = [
      { [a]: 9, [b]: 1 },
      { [b]: 6, [c]: 4 },
      { [c]: 7, [a]: 3 },
    ]
    for (const order of ORDERS) {
      const play = (tieBreaks) =>
        order.reduce(
          (event, game) => score(seat(event, Object.keys(games[game]).map(Number)), games[game]),
          start(roundRobin(), 3, { rules: withTieBreaks(...tieBreaks) }),
        )
      expect(places(play(['opponents-strength', 'head-to-head']))).toEqual([1, 1, 1])
      const rows = standings(play(['head-to-head', 'total-score']))
      expect([a, b, c].map((entrant) => rows[entrant].place)).toEqual([1, 3, 2])
    }
  }
})
