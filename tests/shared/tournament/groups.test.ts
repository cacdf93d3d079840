import { seatsUpTo } from '@shared/base/seats'
import { PRESETS } from '@shared/ranking/presets'
import { addLatecomer, swapSeats, withdraw } from '@shared/tournament/entries'
import { groupOf, membersOfGroups } from '@shared/tournament/groups'
import { singleElimination } from '@shared/tournament/knockout/elimination'
import { seededApart } from '@shared/tournament/knockout/groups-apart'
import { recommendWithin } from '@shared/tournament/planning/recommend'
import { progressOf } from '@shared/tournament/progress'
import { cutMismatchOf, cutOf } from '@shared/tournament/rounds/cut'
import { startCut, stepOf } from '@shared/tournament/rounds/next-round'
import { heatTitle } from '@shared/tournament/titles'
import { madeTheCut } from '@shared/tournament/tournament'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { shortOrLong } from '../../run-length'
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
  correct,
  cut,
  finish,
  groups,
  heats,
  inState,
  letters,
  places,
  playReady,
  refusalOf,
  single,
  standings,
  start,
} from './event'
import { occasion } from './planning/occasions'

function afterGroups(event, scoreOf?) {
  while (stepOf(event) !== 'top-cut') {
    event = stepOf(event) === 'playing' ? playReady(event, scoreOf) : announce(event)
  }
  return event
}

const inRounds = (event) => progressOf(event).filter(({ heat }) => heat.bracket === 'rounds')

test('seeds are dealt to and fro, and each group plays a round robin of its own', () => {
  const event = afterGroups(start(groups(3, 2), 8))
  expect(membersOfGroups(event)).toEqual([
    [A, F, G],
    [B, E, H],
    [C, D],
  ])
  expect(inRounds(event).map(letters).sort().join(' ')).toBe('AF AG BE BH CD EH FG')
  expect(standings(event).map(({ place }) => place)).toEqual([1, 1, 1, 2, 2, 2, 3, 3])
  expect(heatTitle(event.heats[1], event.heats)).toBe('Round 1, group B, heat 2')
})

test('winners meet the runners-up of other groups, and those who finish alike share a place', () => {
  const event = cut(afterGroups(start(groups(2, 2, single(true)), 8)))
  expect(inState(event, 'ready').map(letters)).toEqual(['AC', 'BD'])
  expect(places(finish(event))).toEqual([1, 2, 3, 4, 5, 5, 7, 7])
})

test('byes go to the winners with the best records, whatever their seeds', () => {
  const event = start(groups(3, 2), 9, { rules: PRESETS.carcassonne })
  const drawn = cut(afterGroups(event, (one) => [10, 30, 20][one] ?? -one))
  expect(inState(drawn, 'bye').map(letters)).toEqual(['B', 'C'])
})

test('one win in a group of two is better than a win and a draw in a group of three', () => {
  const event = start(groups(3, 1), 7, { rules: PRESETS.carcassonne })
  const drawn = cut(afterGroups(event, (one) => ({ [C]: 99, [A]: 0, [F]: 0 })[one] ?? -one))
  expect(inState(drawn, 'bye').map(letters)).toEqual(['C'])
})

test('each group’s tie for its last place is the referee’s to settle', () => {
  const event = afterGroups(start(groups(2, 2), 6), (one) => Number(one <= B))
  const ties = [
    { among: [D, E], places: 1 },
    { among: [C, F], places: 1 },
  ]
  expect(cutOf(event)).toEqual({ sure: [A, B], ties })
  expect(refusalOf(() => startCut(event, [D, E]))).toBe('tie-break')
  const drawn = startCut(event, [E, F])
  expect(inState(drawn, 'ready').map(letters)).toEqual(['AF', 'BE'])
  expect(cutMismatchOf(drawn)).toBeNull()
})

test('a leaver’s place goes to the next of their group, and a group left alone sends two', () => {
  const played = afterGroups(start(groups(2, 1), 6))
  expect(cutOf(withdraw(played, A)).sure).toEqual([D, B])
  expect(madeTheCut(cut([A, D, E].reduce(withdraw, played)))).toEqual([B, C])
})

test('somebody who left without playing is behind the last of a larger group', () => {
  expect(places(finish(withdraw(start(groups(2, 1), 7), E)))).toEqual([1, 2, 3, 3, 7, 5, 6])
})

test('a latecomer joins a smallest group and meets all of it, until the knockout begins', () => {
  const second = announce(playReady(announce(start(groups(2, 2), 7))))
  const event = afterGroups(addLatecomer(addLatecomer(second, true), false))
  expect([H, I].map((one) => groupOf(event, one))).toEqual([0, 0])
  expect(standings(event).map(({ played }) => played)).toEqual([4, 3, 3, 4, 4, 3, 3, 4, 4])
  expect(refusalOf(() => addLatecomer(cut(event), false))).toBe('too-late')
})

test('a correction behind the knockout says who would now go on from that group', () => {
  const event = cut(afterGroups(start(groups(2, 2), 6)))
  const { heat } = inRounds(event).find((state) => letters(state) === 'DE')
  const corrected = correct(event, heat.id, { [D]: 0, [E]: 1 })
  expect(cutMismatchOf(corrected)).toEqual({ wouldGoOn: [E], wouldNot: [D] })
})

test('nobody is swapped into another group, and groups need a bracket that they share equally', () => {
  const event = announce(start(groups(2, 2), 8))
  const seats = [0, 2].map((heat) => ({ heat, source: 0 }))
  expect(refusalOf(() => swapSeats(event, ...seats))).toBe('other-group')
  for (const top of [null, { size: 5, format: single() }, { size: 4, format: heats(4, 2) }]) {
    expect(refusalOf(() => start({ ...groups(2, 2), cut: top }, 8))).toBe('cut-size')
  }
})

test.each([
  [5, 2, 1],
  [8, 2, 2],
  [12, 3, 2],
  [16, 4, 2],
])('%i entrants are offered %i groups with %i going on', (entrants, count, goOn) => {
  const evening = occasion({ entrants, range: { min: 2, max: 2 }, atOnce: 8, evening: 600 })
  expect(recommendWithin('groups', evening).format).toEqual(groups(count, goOn))
})

/** Checks the bracket of these qualifiers, who are numbered best first, and gives its first round. */
function expectApart(qualifiers) {
  const plans = singleElimination(seededApart(qualifiers), false, 0)
  const under = []
  for (const { sources } of plans) {
    under.push(sources.flatMap((from) => under[from.heat] ?? qualifiers[from.entrant] ?? []))
  }
  const rounds = Math.ceil(Math.log2(qualifiers.length))
  const roundOf = (one, other) => {
    const plan = plans[under.findIndex((some) => some.includes(one) && some.includes(other))]
    return plan.bracket === 'final' ? rounds : plan.round
  }
  const goOn = 1 + Math.max(...qualifiers.map(({ finish }) => finish))
  const meetings = qualifiers.flatMap((one, index) =>
    qualifiers
      .slice(index + 1)
      .filter(({ group }) => group === one.group)
      .map((other) => roundOf(one, other)),
  )
  // Two can be kept apart until the final, four until the semi-finals, and so on.
  expect(Math.min(...meetings)).toBeGreaterThan(rounds - Math.ceil(Math.log2(goOn)))
  return under.slice(0, 2 ** (rounds - 1))
}

function expectWinnersFavoured(qualifiers, first) {
  const byes = first.filter(({ length }) => length === 1).flat()
  const winners = qualifiers.filter(({ finish }) => finish === 0)
  expect(byes).toEqual(expect.arrayContaining(winners.slice(0, byes.length)))
  if (winners.length === qualifiers.length) return
  expect(first.filter(([a, b]) => a.finish + b?.finish === 0)).toEqual([])
}

const qualifiersIn = (tiers) =>
  tiers
    .flatMap((order, finish) => order.map((group) => ({ group, finish })))
    .map((qualifier, entrant) => ({ ...qualifier, entrant }))

test('a group’s qualifiers meet as late as the bracket allows, however the groups compare', () => {
  const merits = fc
    .tuple(fc.integer({ min: 2, max: 16 }), fc.integer({ min: 1, max: 4 }))
    .chain(([count, goOn]) =>
      fc.array(fc.shuffledSubarray(seatsUpTo(count), { minLength: count }), {
        minLength: goOn,
        maxLength: goOn,
      }),
    )
  const property = fc.property(merits.map(qualifiersIn), (qualifiers) =>
    expectWinnersFavoured(qualifiers, expectApart(qualifiers)),
  )
  fc.assert(property, { seed: 5, numRuns: shortOrLong(150, 1000) })
})

test('two of a group meet only in the final, though other groups send only their winner', () => {
  const merits = fc
    .integer({ min: 2, max: 16 })
    .map(seatsUpTo)
    .chain((all) =>
      fc.tuple(fc.shuffledSubarray(all, { minLength: all.length }), fc.shuffledSubarray(all)),
    )
  const property = fc.property(
    merits.map(qualifiersIn),
    (qualifiers) => void expectApart(qualifiers),
  )
  fc.assert(property, { seed: 5, numRuns: shortOrLong(150, 3000) })
})
