import { seatsUpTo } from '@shared/base/seats'
import { withdraw } from '@shared/tournament/entries'
import { breakTie, heatState } from '@shared/tournament/plays'
import { entrantsAmong, progressOf } from '@shared/tournament/progress'
import { stepOf, takeBackRound } from '@shared/tournament/rounds/next-round'
import { awaitedFrom, roundTitle } from '@shared/tournament/titles'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  A,
  B,
  C,
  D,
  E,
  H,
  beat,
  double,
  enter,
  finish,
  heats,
  inState,
  letters,
  luck,
  places,
  playReady,
  refusalOf,
  score,
  single,
  start,
  swiss,
  titled,
} from './event'

const firstRound = (event) =>
  progressOf(event).filter(({ heat }) => heat.bracket === 'winners' && heat.round === 1)

test.each([single(), double()])('eight seeds meet 1-8, 4-5, 2-7, 3-6 ($kind)', (format) => {
  expect(firstRound(start(format, 8)).map(letters)).toEqual(['AH', 'DE', 'BG', 'CF'])
})

test('byes go to the top seeds', () => {
  for (const count of seatsUpTo(65).slice(3)) {
    const byes = firstRound(start(single(), count)).filter(({ status }) => status === 'bye')
    const holders = byes.map(({ ranking }) => ranking[0]).sort((a, b) => a - b)
    expect(holders).toEqual(seatsUpTo(2 ** Math.ceil(Math.log2(count)) - count))
  }
})

test.each([
  [12, 2, 8, ['AFGL', 'BEHK', 'CDIJ']],
  [11, 2, 8, ['AFG', 'BEHK', 'CDIJ']],
  [9, 4, 6, ['ADEH', 'BCFGI']],
  [7, 4, 6, ['A', 'BCDEFG']],
])('%i in heats of four, for a game of %i to %i, are snake-seeded', (count, min, max, tables) => {
  const event = start(heats(4, 2), count, { range: { min, max } })
  expect(firstRound(event).map(letters)).toEqual(tables)
})

test('two who go on from one heat are kept apart in the next round', () => {
  const event = playReady(start(heats(4, 2), 16))
  expect(inState(event, 'ready').map(letters)).toEqual(['ADFG', 'BCEH'])
})

test('twelve in heats of four send one from each heat to each semi-final', () => {
  const event = playReady(start(heats(4, 2), 12))
  expect(inState(event, 'ready').map(letters)).toEqual(['ADE', 'BCF'])
})

test('those from one heat are spread over the next round’s tables as evenly as can be', async () => {
  const size = fc.integer({ min: 3, max: 8 })
  const property = fc.property(
    fc.integer({ min: 5, max: 90 }),
    size,
    fc.nat(),
    (count, size, n) => {
      const drawn = start(heats(size, 1 + (n % (size - 1))), count).heats
      for (const { id, tier } of drawn) {
        const shares = drawn
          .filter((next) => next.tier === tier + 1 && next.sources.length > 1)
          .map(({ sources }) => sources.filter((source) => source.heat === id).length)
        expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1)
      }
    },
  )
  await fc.assert(property, { seed: 3, numRuns: 150 })
})

test('a stored draw that has two from one heat at one semi-final goes on counting', () => {
  const from = (...places) => places.map(([heat, rank]) => ({ heat, rank }))
  const stored = [from([0, 0], [0, 1], [1, 1]), from([1, 0], [2, 0], [2, 1])]
  const event = start(heats(4, 2), 12)
  const drawn = event.heats.map((heat) => ({
    ...heat,
    sources: stored[heat.id - 3] ?? heat.sources,
  }))
  const played = playReady(playReady({ ...event, heats: drawn }))
  expect(inState(played, 'done').slice(3).map(letters)).toEqual(['AEF', 'BCD'])
})

test('more go on than were asked for where a final table needs them', () => {
  const event = start(heats(4, 1), 8, { range: { min: 3, max: 8 } })
  expect(event.heats.map(({ goOn }) => goOn)).toEqual([2, 2, 0])
})

test('seats within a heat are drawn, and the same seed draws the same', () => {
  const seatings = start(heats(4, 2), 32).heats.map(({ seating }) => seating.join(''))
  expect(new Set(seatings).size).toBeGreaterThan(5)
  expect(start(heats(4, 2), 32)).toEqual(start(heats(4, 2), 32))
})

const atGrandFinal = (reset = true) => beat(start(double(reset), 3), [B, C], [A, B], [B, C])

test('the reset final is played only if the unbeaten finalist loses', () => {
  const kept = beat(atGrandFinal(), [A, B])
  expect([titled(kept, 'Final reset').status, stepOf(kept)]).toEqual(['unneeded', 'finished'])
  expect(places(kept)).toEqual([1, 2, 3])

  const upset = beat(atGrandFinal(), [B, A])
  expect(places(upset)).toEqual([null, null, 3])
  expect(places(beat(upset, [A, B]))).toEqual([1, 2, 3])
  expect(places(beat(atGrandFinal(false), [B, A]))).toEqual([2, 1, 3])
})

test.each([
  [A, [2, 1, 3]],
  [B, [1, 2, 3]],
])('a walkover in the grand final needs no reset', (leaver, expected) => {
  const event = withdraw(atGrandFinal(), leaver)
  expect(titled(event, 'Final reset').status).toBe('unneeded')
  expect(places(event)).toEqual(expected)
})

test.each([
  [8, 2],
  [16, 3],
  [32, 4],
  [64, 6],
  [128, 7],
])(
  'among %i, nobody meets again in the first %i rounds of the losers’ bracket',
  (count, rounds) => {
    for (const seed of seatsUpTo(10)) {
      const played = inState(finish(start(double(), count), luck(seed)), 'done')
      const pairs = played
        .filter(
          ({ heat }) =>
            heat.bracket === 'winners' || (heat.bracket === 'losers' && heat.round <= rounds),
        )
        .map(({ occupants }) => occupants.toSorted().join())
      expect(new Set(pairs).size).toBe(pairs.length)
    }
  },
)

test.each([
  ['single elimination', single(), [1, 2, 3, 3, 5, 5, 5, 5]],
  ['a third-place match', single(true), [1, 2, 3, 4, 5, 5, 5, 5]],
  ['double elimination', double(), [1, 2, 3, 4, 5, 5, 7, 7]],
  ['heats', heats(4, 2), [1, 2, 3, 4, 5, 5, 7, 7]],
])('equal finishers in %s share a place', (_, format, expected) => {
  expect(places(finish(start(format, 8)))).toEqual(expected)
})

test('a tie at a final table or for third place is shared, and one in a bracket’s final asks', () => {
  expect(places(score(start(heats(4, 2), 3), { [A]: 5, [B]: 5, [C]: 1 }))).toEqual([1, 1, 3])

  const event = score(score(playReady(start(single(true), 4)), { [C]: 2, [D]: 2 }), {
    [A]: 3,
    [B]: 3,
  })
  const final = titled(event, 'Final')
  expect(final.tie).toEqual({ among: [A, B], places: 1 })
  expect(places(breakTie(event, final.heat.id, [B]))).toEqual([2, 1, 3, 3])
})

test('a tie-break takes exactly as many of the tied as can go on, and can be asked again', () => {
  const tied = score(start(heats(4, 2), 8), { [A]: 5, [D]: 5, [E]: 5, [H]: 1 })
  for (const sentOn of [[A], [A, H], [A, A], [A, D, E]]) {
    expect(refusalOf(() => breakTie(tied, 0, sentOn))).toBe('tie-break')
  }
  expect(refusalOf(() => breakTie(tied, 1, [B]))).toBe('no-tie')
  expect(heatState(breakTie(breakTie(tied, 0, [D, E]), 0, []), 0).status).toBe('tied')
})

test('a tie among those who go on, or those who do not, asks nothing', () => {
  const event = score(start(heats(4, 2), 8), { [A]: 5, [D]: 5, [E]: 1, [H]: 1 })
  expect(heatState(event, 0).status).toBe('done')
})

test('those missing from a result come last, and the referee chooses if one must go on', () => {
  const event = score(start(heats(4, 3), 8), { [E]: 1, [H]: 2 })
  expect(heatState(event, 0).tie).toEqual({ among: [A, D], places: 1 })
  expect(entrantsAmong(heatState(withdraw(event, A), 0).ranking)).toEqual([H, E, D, A])
})

test('a heat cannot be played before its feeders, twice, or when it is a bye', () => {
  const event = beat(start(single(), 7), [D, E])
  const codes = [6, 1, 0, 99].map((heat) => refusalOf(() => enter(event, heat, null)))
  expect(codes).toEqual(['heat-waiting', 'heat-over', 'heat-over', 'no-such-heat'])
})

test('a draw can be taken back until a heat has been played', () => {
  expect(takeBackRound(start(double(), 5)).heats).toEqual([])
  expect(refusalOf(() => takeBackRound(beat(start(double(), 5), [D, E])))).toBe('round-started')
})

test.each([
  ['entrant-count', single(), 1, {}],
  ['entrant-count', single(), 257, {}],
  ['table-size', single(), 8, { range: { min: 3, max: 8 } }],
  ['table-size', swiss(4, 3, { size: 4, format: single() }), 8, { range: { min: 3, max: 8 } }],
  ['cut-size', swiss(4, 3, { size: 2, format: heats(4, 2) }), 8, { range: { min: 3, max: 8 } }],
  ['no-tables', single(), 8, { venue: { tables: 4, screens: 1, decks: 0 } }],
])('a tournament that cannot be played is refused: %s', (code, format, count, changes) => {
  expect(refusalOf(() => start(format, count, changes))).toBe(code)
})

test.each([
  [single(true), 16, 'Knockout round 1, Quarter-final, Semi-final, Third place, Final'],
  [single(), 2, 'Final'],
  [double(), 2, 'Winners’ final, Grand final, Final reset'],
  [
    double(false),
    4,
    'Winners’ round 1, Winners’ final, Losers’ round 1, Losers’ final, Grand final',
  ],
  [heats(4, 2), 11, 'Heat, Semi-final, Final'],
])('rounds are named as a host would call them', (format, count, expected) => {
  const all = start(format, count).heats
  expect([...new Set(all.map((heat) => roundTitle(heat, all)))].join(', ')).toBe(expected)
})

test('a seat that is still to be filled says where from', () => {
  const from = (event, title) =>
    titled(event, title).heat.sources.map((source) => awaitedFrom(source, event.heats))
  expect(from(start(single(true), 4), 'Third place')).toEqual([
    'Loser of Semi-final 1',
    'Loser of Semi-final 2',
  ])
  expect(from(start(heats(4, 2), 8), 'Final').slice(1, 3)).toEqual([
    'Winner of Heat 2',
    'No. 2 from Heat 1',
  ])
})
