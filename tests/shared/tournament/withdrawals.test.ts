import { reinstate, withdraw } from '@shared/tournament/entries'
import { heatState, reopenedBy, seatedAt } from '@shared/tournament/plays'
import { progressOf } from '@shared/tournament/progress'
import { cutOf } from '@shared/tournament/rounds/cut'
import { stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { pastOf } from '@shared/tournament/rounds/records'
import { expect, test } from 'vitest'
import {
  A,
  B,
  C,
  D,
  E,
  F,
  H,
  announce,
  beat,
  cut,
  double,
  enter,
  finish,
  heats,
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
  start,
  swiss,
  titled,
  titlesOf,
} from './event'
import { withTieBreaks } from './rules'

const leave = (event, ...entrants) => entrants.reduce(withdraw, event)
const THREE_UP = { range: { min: 3, max: 8 } }

test('nobody waits for an opponent who has withdrawn to lose', () => {
  const event = beat(withdraw(beat(start(double(), 8), [A, H]), A), [B, 6], [C, F], [F, 6])
  expect(titled(event, 'Winners’ round 2, heat 1').status).toBe('waiting')
  expect(titled(event, 'Losers’ round 2, heat 2')).toMatchObject({
    status: 'walkover',
    ranking: [F, A],
  })
})

test('a table plays on without somebody who has left', () => {
  const event = withdraw(start(heats(4, 2), 8), D)
  expect(seatedAt(heatState(event, 0)).sort()).toEqual([A, E, H])
})

test('two who went on by walkover keep their tables when one of them leaves', () => {
  const before = playReady(playReady(leave(start(heats(4, 2), 16), 8, 15)))
  expect(reopenedBy(before, withdraw(before, A))).toEqual([])
})

test('a tie-break is not needed once the other has left', () => {
  const tied = score(start(heats(4, 2), 8), { [A]: 9, [D]: 5, [E]: 5, [H]: 1 })
  expect(heatState(withdraw(tied, D), 0)).toMatchObject({ status: 'done', ranking: [A, E, D, H] })
})

test('coming back to a knockout reopens what followed the walkover', () => {
  const before = playReady(playReady(withdraw(start(single(), 8), E)))
  const after = reinstate(before, E)
  expect(titlesOf(before, reopenedBy(before, after))).toEqual(['Semi-final 1'])
  expect(inState(after, 'ready').map(letters)).toEqual(['DE'])
})

test.each([swiss(2, 3), social(2, 3), roundRobin()])(
  'a walkover of a closed $kind round stands, whoever comes back or leaves',
  (format) => {
    const first = playReady(withdraw(seat(start(format, 4), [A, D], [B, C]), D))
    expect(heatState(reinstate(first, D), 0).status).toBe('ready')

    const second = seat(first, [A, B])
    for (const event of [
      reinstate(second, D),
      withdraw(second, A),
      takeBackRound(reinstate(second, D)),
    ]) {
      expect([heatState(event, 0).status, points(event)[A]]).toEqual(['walkover', 1])
    }
  },
)

test('the top cut closes the last round', () => {
  const format = swiss(2, 1, { size: 2, format: single() })
  const event = cut(playReady(withdraw(seat(start(format, 4), [A, D], [B, C]), D)))
  expect(inState(reinstate(event, D), 'ready').map(letters)).toEqual(['AB'])
})

test('somebody who has left collects no walkover or bye, but keeps those of closed rounds', () => {
  const event = seat(start(swiss(2, 3), 7), [A, B], [C, D], [F, 6], [E])
  expect(points(leave(event, A, B, E))).toEqual([0, 0, 0, 0, 0, 0, 0])
  expect(points(withdraw(seat(playReady(event), [A, E]), E))[E]).toBe(1)
})

test('in Swiss a walkover counts as a bye, and not as a meeting', () => {
  const event = withdraw(seat(start(swiss(2, 3), 4), [A, B], [C, D]), B)
  const { met, byes } = pastOf(event, progressOf(event))
  expect([met[A][B], met[C][D], byes]).toEqual([0, 1, [1, 0, 0, 0]])
})

test('in a round robin, all who had yet to play somebody who has left get a walkover', () => {
  const event = finish(withdraw(playReady(announce(start(roundRobin(), 4))), A))
  expect(points(event)).toEqual([1, 3, 2, 0])
})

test('a table of a round that is left too small for the game is a shared walkover', () => {
  const event = seat(start(swiss(3, 2), 6, THREE_UP), [A, B, C], [D, E, F])
  const over = playReady(withdraw(event, C))
  expect([stepOf(over), points(over)]).toEqual(['next-round', [0.75, 0.75, 0, 1, 0.5, 0]])
  expect(heatState(withdraw(enter(event, 0, null), C), 0).status).toBe('playing')
})

test('a knockout table that is left too small for the game takes a result for those who remain', () => {
  const event = score(withdraw(start(heats(3, 1), 3, THREE_UP), A), { [B]: 0, [C]: 1 })
  expect(places(event)).toEqual([3, 2, 1])
})

test('rounds end early when too few are left for a table', () => {
  const event = withdraw(playReady(announce(start(swiss(3, 5), 3, THREE_UP))), C)
  expect([stepOf(event), stepOf(reinstate(event, C))]).toEqual(['finished', 'next-round'])
})

test('byes and walkovers alone put nobody who left on the podium', () => {
  expect(places(finish(withdraw(start(single(), 5), B)))).toEqual([1, 5, 2, 3, 4])
  expect(places(finish(leave(start(single(), 4), D, A)))).toEqual([3, 1, 2, 3])
})

test('somebody who leaves a knockout keeps what they played for, behind those who stayed', () => {
  const atSemiFinals = playReady(start(single(), 8))
  expect(places(finish(withdraw(atSemiFinals, A)))).toEqual([4, 1, 3, 2, 5, 5, 5, 5])
  expect(places(withdraw(playReady(atSemiFinals), A))).toEqual([2, 1, 3, 3, 5, 5, 5, 5])
  expect(places(finish(withdraw(playReady(start(double(), 4)), A)))).toEqual([3, 1, 2, 4])
})

test('somebody who leaves the rounds keeps their points, behind those who stayed with as many', () => {
  const event = playReady(
    seat(start(swiss(2, 3), 5, { rules: withTieBreaks() }), [A, B], [C, D], [E]),
  )
  expect(places(withdraw(event, A))).toEqual([3, 4, 1, 4, 1])
  expect(places(withdraw(seat(event, [A, C]), E))).toEqual([1, 3, 1, 3, 5])
})

test('somebody who has left gives up their place in the cut', () => {
  const event = start(swiss(4, 1, { size: 2, format: single() }), 4)
  const left = withdraw(playReady(announce(event)), A)
  expect(cutOf(left)).toEqual({ sure: [B, C], ties: [] })
  expect(places(finish(left))).toEqual([3, 1, 2, 4])
})

test('nobody withdraws from a tournament that is over, or twice, or without having entered', () => {
  expect(refusalOf(() => withdraw(finish(start(single(), 4)), A))).toBe('finished')
  expect(leave(start(single(), 8), A, B, A).withdrawn).toEqual([A, B])
  expect(refusalOf(() => withdraw(start(single(), 4), E))).toBe('no-such-entrant')
})
