import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { withdraw } from '@shared/tournament/entries'
import { excuse, excuseFromNextRound } from '@shared/tournament/excusing'
import { presentAt, progressOf } from '@shared/tournament/progress'
import { takeBackRound } from '@shared/tournament/rounds/next-round'
import { A, announce, B, C, D, double, E, finish, places, playReady, points } from './event'
import { beat, correct, F, G, H, heats, score, seat, single, start, swiss } from './event'

const chess = (entrants) => start(swiss(2, 3), entrants, { rules: PRESETS.chess })
const tablesIn = (event, round) =>
  progressOf(event).flatMap((state) => (state.heat.round === round ? [presentAt(state)] : []))

test.each([
  ['one forfeits', [B], 'forfeit', [1, 0]],
  ['both forfeit', [A, B], 'forfeit', [0, 0]],
  ['one asks for a bye', [B], 'bye', [1, 0.5]],
  ['both ask for a bye', [A, B], 'bye', [0.5, 0.5]],
])('when %s, the heat is settled and both play the next round', (_, entrants, as, expected) => {
  const event = playReady(excuse(seat(chess(4), [A, B], [C, D]), 0, entrants, as))
  expect(points(event).slice(0, 2)).toEqual(expected)
  expect(tablesIn(announce(event), 2).flat().sort()).toEqual([A, B, C, D])
})

test('a larger table plays on without whoever forfeits, who comes last', () => {
  const event = excuse(seat(start(swiss(3, 2), 3), [A, B, C]), 0, [A], 'forfeit')
  expect(points(score(event, { [B]: 5, [C]: 7 }))).toEqual([0, 0.5, 1])
})

test('a forfeit can be taken back', () => {
  const event = excuse(seat(chess(2), [A, B]), 0, [B], 'forfeit')
  expect(progressOf(excuse(event, 0, [B], null))[0].status).toBe('ready')
})

test('somebody who sits out the next round is drawn against nobody, in that round alone', () => {
  const first = announce(excuseFromNextRound(chess(5), [E], 'bye'))
  expect(tablesIn(first, 1).map(({ length }) => length)).toEqual([2, 2, 0])
  expect(points(first)[E]).toBe(0.5)
  expect(tablesIn(announce(takeBackRound(first)), 1).flat()).not.toContain(E)
  expect(tablesIn(announce(playReady(first)), 2).flat()).toContain(E)
})

test('in a knockout a forfeit is a loss, and if both forfeit neither goes on', () => {
  expect(places(finish(excuse(start(single(), 4), 0, [A], 'forfeit')))).toEqual([4, 1, 3, 2])
  expect(places(finish(excuse(start(single(), 4), 0, [A, D], 'forfeit')))).toEqual([3, 1, 2, 3])
  expect(places(excuse(start(single(), 2), 0, [A, B], 'forfeit'))).toEqual([2, 2])
  expect(places(finish(excuse(start(double(), 4), 0, [A], 'forfeit')))[A]).toBe(1)
  expect(() => excuse(start(single(), 4), 0, [A], 'bye')).toThrow('They can forfeit it')
})

test('nobody plays for third place while a double forfeit of a semi-final might count again', () => {
  const semis = beat(start(single(true), 8), [A, H], [D, E], [B, G], [C, F], [B, C])
  const forfeited = excuse(semis, 4, [A, D], 'forfeit')
  const third = (event) => progressOf(event).find(({ heat }) => heat.bracket === 'third')
  const voided = correct(forfeited, 0, null)
  expect(third(voided).status).toBe('waiting')
  expect(third(beat(voided, [A, H])).ranking).toEqual([C])
  expect(third(beat(voided, [H, A]))).toMatchObject({ status: 'ready', occupants: [D, C] })
})

test('if the only one who has not withdrawn forfeits, nobody wins and all share second place', () => {
  const two = excuse(start(heats(4, 2), 2), 0, [A, B], 'forfeit')
  expect(places(withdraw(two, A))).toEqual([2, 2])
  const four = excuse([A, D].reduce(withdraw, start(heats(5, 3), 4)), 0, [A, B], 'forfeit')
  expect(places(withdraw(four, C))).toEqual([2, 2, 2, 2])
})

test('whoever forfeits a grand final unbeaten has lost only once', () => {
  const atFinal = playReady(start(double(), 2))
  const final = atFinal.heats.find(({ bracket }) => bracket === 'final').id
  const resetAfter = (entrants) => progressOf(excuse(atFinal, final, entrants, 'forfeit')).at(-1)
  expect([[A], [B], [A, B]].map((who) => resetAfter(who).status)).toEqual([
    'ready',
    'unneeded',
    'unneeded',
  ])
})

test('whoever is disqualified comes last, and those behind them move up', () => {
  const event = finish(start(single(true), 4))
  expect(places({ ...event, withdrawn: [A], disqualified: [A] })).toEqual([4, 1, 2, 3])
})
