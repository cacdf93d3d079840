import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { blanking, rewriteFreeText } from '@shared/base/free-text'
import { callMe } from '@shared/games/call-me/game'
import { askNames, listOf, own, quietly, raceOf, takeName } from './phones'
import { after, award, closeCall, deal, EAST, leave, match, NAMES, namesOf, NORTH } from './table'
import { rename, replay, SOUTH, stacks, start, swapNames, tossCoin, WEST } from './table'

const SEATS = [NORTH, EAST, SOUTH, WEST]
const DECK = 'change-name cube cube octahedron'
const four = (options, ...moves) => quietly({ players: 4, ...options }, DECK, ...moves)
const lists = (table) => SEATS.map((seat) => listOf(table, seat))

/** Scattered, as the panel's are: the generator is linear, so a run of seeds is no fair sample. */
const seeds = (count) =>
  Array.from({ length: count }, (_, index) =>
    createHash('sha256').update(`${index}`).digest().readUIntBE(0, 6),
  )

/** Where a player's Game Name is on a phone. */
const placeOf = (table, owner, seat = NORTH) => listOf(table, seat).indexOf(namesOf(table)[owner])

/** Pearson's statistic for 16 equally likely pairs. Chance passes 37.7 once in a thousand. */
function unevenness(pairs) {
  const counts = Array(16).fill(0)
  for (const [first, second] of pairs) counts[first * 4 + second] += 1
  const due = pairs.length / 16
  return counts.reduce((sum, count) => sum + (count - due) ** 2 / due, 0)
}

test('a list has every Game Name once, its owner’s among them', () => {
  for (const list of lists(four({}, deal()))) expect([...list].sort()).toEqual(NAMES.slice(0, 4))
})

test('twin matches in which the names have other owners can show a phone just the same', () => {
  const seen = (names, listSeed) =>
    JSON.stringify(own(quietly({ names, listSeed }, 'cube', deal()), NORTH))
  const all = (names) => new Set(seeds(60).map((listSeed) => seen(names, listSeed)))
  expect(all(['Fig', 'Kiwi', 'Lime']).size).toBe(6)
  expect(all(['Lime', 'Fig', 'Kiwi'])).toEqual(all(['Fig', 'Kiwi', 'Lime']))
})

test('where a name is says nothing of where it is on another phone, or will be later', () => {
  const pairs = { neighbour: [], renamed: [], won: [], replayed: [], undone: [] }
  for (const listSeed of seeds(480)) {
    const dealt = four({ listSeed }, deal())
    const renamed = after(dealt, rename('Yuzu'))
    const challenge = after(dealt, swapNames(WEST), deal(2))
    const won = after(challenge, award(SOUTH))
    pairs.neighbour.push([placeOf(dealt, EAST), placeOf(dealt, EAST, SOUTH)])
    pairs.renamed.push([placeOf(dealt, EAST), placeOf(renamed, EAST)])
    pairs.won.push([placeOf(challenge, EAST), placeOf(won, EAST)])
    pairs.replayed.push([
      placeOf(challenge, EAST),
      placeOf(after(challenge, closeCall, replay), EAST),
    ])
    pairs.undone.push([placeOf(renamed, EAST), listOf(won, NORTH).indexOf('Kiwi')])
  }
  for (const [what, places] of Object.entries(pairs)) {
    expect(unevenness(places), what).toBeLessThan(37.7)
  }
})

test('twin matches that swap with different players show the same lists from then on', () => {
  const twins = [SOUTH, WEST].map((other) => four({}, deal(), swapNames(other), deal(2)))
  expect(lists(twins[0])).toEqual(lists(twins[1]))
  expect(lists(after(twins[0], award(SOUTH)))).toEqual(lists(after(twins[1], award(SOUTH))))
})

test('no card moves a list, and leaving only shortens it', () => {
  const swapped = four({}, deal(), swapNames(WEST))
  expect(lists(after(swapped, deal(2)))).toEqual(lists(four({})))
  const shorter = listOf(swapped, NORTH).filter((name) => name !== 'Lime')
  expect(listOf(after(swapped, leave(SOUTH)), NORTH)).toEqual(shorter)
})

test('a phone is told the same whether or not somebody’s card matches its own', () => {
  const seen = (first) => {
    const { state } = quietly({}, `${first} cube octahedron`, deal(2))
    const isOpen = state.phase.round.open !== null
    const phones = [SOUTH, NORTH].map((seat) => [
      callMe.view(state, { kind: 'seat', seat }),
      callMe.mayTap(state, seat, 0),
    ])
    return { isOpen, phones }
  }
  expect([seen('cube').isOpen, seen('tetrahedron').isOpen]).toEqual([true, false])
  expect(seen('cube').phones).toEqual(seen('tetrahedron').phones)
})

test('the lists take nothing from the deck’s generator, and give nothing of it away', () => {
  const round = (quiet) => start({ names: NAMES.slice(0, 4), quiet, listSeed: 9 })
  const [aloud, quiet] = [false, true].map((on) => match({ players: 4, seed: 7 }, round(on)))
  expect(quiet.state.phase.round.deck).toEqual(aloud.state.phase.round.deck)
  expect(lists(match({ players: 4, seed: 8 }, round(true)))).toEqual(lists(quiet))

  const moves = [deal(), rename('Yuzu'), deal(2), closeCall, replay, tossCoin()]
  const [without, within] = [false, true].map((on) => four({ quiet: on }, moves).state.random)
  expect(within).toEqual(without)
})

test('an erasure blanks the names that phones sent, and the taps still mean the same', () => {
  const options = { quiet: true, decks: [['cube', 'cube']] }
  const sent = ['Zed', 'Amy', 'Max'].map((name, seat) => takeName(seat, name))
  const dealing = [
    askNames('Friends'),
    ...sent,
    start({ category: 'Friends', listSeed: 3 }),
    ...deal(2),
  ]
  const moves = [...dealing, raceOf(match(options, dealing), [EAST, 'Max'])]

  const blank = blanking(() => true)
  const erased = moves.map((move) => rewriteFreeText(move, callMe.move, blank))
  expect(JSON.stringify(erased)).not.toMatch(/Zed|Amy|Max|Friends/)
  expect(stacks(match(options, erased))).toEqual(['', 'cube cube', ''])
})
