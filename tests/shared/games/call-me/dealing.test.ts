import { describe, expect, test } from 'vitest'
import { callMe } from '@shared/games/call-me/game'
import { wordCountWarning } from '@shared/base/text'
import {
  EAST,
  NORTH,
  SOUTH,
  WEST,
  after,
  award,
  deal,
  dealers,
  endMatch,
  endRound,
  hideNames,
  lastRound,
  leave,
  logged,
  match,
  namesOf,
  penalty,
  phase,
  play,
  rated,
  recipients,
  refusal,
  rename,
  roundOf,
  skipping,
  stacks,
  start,
} from './table'

function tally(table) {
  const counts = {}
  for (const kind of table.state.phase.round.deck) counts[kind] = (counts[kind] ?? 0) + 1
  return counts
}

describe('the deck', () => {
  const standard = {
    tetrahedron: 10,
    cube: 10,
    octahedron: 10,
    dodecahedron: 10,
    'dust-up': 4,
    safe: 6,
    key: 6,
    'change-name': 3,
    rotate: 3,
  }

  test('it has 44 challenge cards and 18 action cards', () => {
    expect(tally(match({}, start()))).toEqual(standard)
    expect(phase(match({}, start())).cardsLeft).toBe(62)
  })

  test('switch: edited counts replace the standard ones, kind by kind', () => {
    const table = match({ cardCounts: { safe: 4, rotate: 0 } }, start())
    expect(tally(table)).toEqual({ ...standard, safe: 4, rotate: undefined })
  })

  test('a deck with no cards is refused', () => {
    const cardCounts = Object.fromEntries(Object.keys(standard).map((kind) => [kind, 0]))
    expect(() => match({ cardCounts })).toThrow('The deck needs at least one card.')
  })

  test('the whole deck is shuffled afresh for each round past the fixed decks', () => {
    const options = { decks: [['cube']], cardCounts: { 'dust-up': 0 } }
    const second = match(options, start(), deal(), endRound, start())
    expect(phase(second).cardsLeft).toBe(58)

    const onlyKeys = { ...Object.fromEntries(Object.keys(standard).map((k) => [k, 0])), key: 1 }
    const once = match({ players: 8, cardCounts: { ...onlyKeys, cube: 1 } })
    const firstCards = new Set()
    for (let round = 0, table = once; round < 8; round++) {
      table = after(table, start(), deal())
      firstCards.add(phase(table).last.card)
      table = after(table, deal(), endRound)
    }
    expect(firstCards).toEqual(new Set(['cube', 'key']))
  })
})

describe('starting a round', () => {
  test('seat 0 deals first, and the deal passes clockwise', () => {
    const table = match({ scenario: { kind: 'casual' } }, Array(4).fill(roundOf([1, 2, 3])))
    expect(dealers(table)).toEqual([NORTH, EAST, SOUTH, NORTH])
  })

  test('the dealer picks the category, and names are announced from the dealer’s left', () => {
    expect(phase(match())).toMatchObject({ dealer: NORTH, picker: NORTH })
    expect(phase(play('cube'))).toMatchObject({
      category: 'Fruit',
      words: 1,
      announced: [
        { seat: EAST, name: 'Kiwi' },
        { seat: SOUTH, name: 'Lime' },
        { seat: NORTH, name: 'Fig' },
      ],
    })
  })

  test.each([
    ['case', 'FIG'],
    ['outer spaces', '  Fig '],
  ])('ruling: names must differ by more than %s', (_, name) => {
    expect(refusal(match(), start({ names: ['Fig', 'Kiwi', name] }))).toBe('repeated-name')
  })

  test('ruling: a wrong word count is a warning, never an illegal move', () => {
    expect(refusal(match(), start({ names: ['Star Fruit', 'Kiwi', 'Lime'] }))).toBeNull()
    expect(wordCountWarning('Star  Fruit', 1)).toBe('2 words, not 1')
    expect(wordCountWarning(' Star Fruit ', 2)).toBeNull()
  })

  test('any script, emoji or markup in a name is kept as typed', () => {
    const names = ['<b>Ñandú</b>', '梨 🍐', 'تين']
    expect(namesOf(match({}, start({ names })))).toEqual(names)
  })

  test('names may be said aloud and never typed', () => {
    expect(phase(match({}, start())).namesTyped).toBe(false)
    expect(phase(match({}, start({ names: [null, 'Kiwi', null] }))).namesTyped).toBe(true)
  })
})

describe('switch: the dealer sits the round out', () => {
  const options = { players: 4, dealerPlays: false, scoring: 'B' }
  const deck = ['cube', 'safe', 'octahedron', 'safe']

  test('they are dealt nothing, score 0 and are left out of the ranking', () => {
    const table = match({ ...options, decks: [deck] }, start(), deal(4), endRound)
    expect(recipients(table)).toEqual([EAST, SOUTH, WEST, EAST])
    expect(lastRound(table)).toMatchObject({ cards: [0, 2, 1, 1], points: [0, 15, 0, 0] })
  })

  test('they take no name', () => {
    const named = (name) => start({ names: [name, 'Kiwi', 'Lime', 'Plum'] })
    expect(refusal(match(options), named('Fig'))).toBe('not-competing')
    expect(refusal(match(options), named(null))).toBeNull()
  })

  test('they have not missed the round, and stay rated', () => {
    expect(rated(match(options, roundOf([0, 1, 2, 3]), endMatch))).toEqual([true, true, true, true])
  })

  test('with three players, the other two score by the table for two', () => {
    const table = match({ dealerPlays: false }, roundOf([0, 30, 26], [0, 0, 2]))
    expect(lastRound(table).points).toEqual([0, 30, 28])
  })

  test('it needs three players, and the dealer plays once only two remain', () => {
    expect(() => match({ players: 2, dealerPlays: false })).toThrow('3 or more players')
    expect(phase(match({ dealerPlays: false }, leave(SOUTH))).competitors).toEqual([EAST, NORTH])
  })
})

describe('dealing', () => {
  test('cards go face up, one at a time, clockwise from the dealer’s left', () => {
    const table = play('cube octahedron tetrahedron dodecahedron', deal(4))
    expect(stacks(table)).toEqual(['tetrahedron', 'cube dodecahedron', 'octahedron'])
  })

  test('in the second round the first card goes to the new dealer’s left', () => {
    expect(recipients(match({}, roundOf([1, 2, 3]), start(), deal()))).toEqual([SOUTH])
  })

  test('a player marked to skip is passed over once and loses the mark', () => {
    const marked = play('safe safe safe safe safe', deal(), penalty(SOUTH))
    expect(phase(marked).nextRecipient).toBe(NORTH)
    const table = after(marked, deal(4))
    expect(recipients(table)).toEqual([EAST, NORTH, EAST, SOUTH, NORTH])
    expect(logged(table, 'passed-over')).toEqual([{ type: 'passed-over', seat: SOUTH }])
  })

  test('neighbours who are both marked are both passed over', () => {
    const marks = [deal(), penalty(SOUTH), penalty(NORTH), deal()]
    const table = play('key key key', marks)
    expect(recipients(table)).toEqual([EAST, EAST])
    expect(skipping(table)).toEqual([])
  })

  test.each([
    ['a shape challenge', 'cube cube safe', 2, 'challenge-open'],
    ['a Dust Up', 'dust-up safe', 1, 'challenge-open'],
    ['a Rotate', 'rotate safe', 1, 'action-open'],
    ['a Change Name', 'change-name safe', 1, 'action-open'],
    ['an unlock', 'key safe cube key safe', 4, 'action-open'],
  ])('nothing is dealt or scored while %s is open', (_, deck, cards, code) => {
    expect(refusal(play(deck, deal(cards)), deal())).toBe(code)
    expect(refusal(play(deck, deal(cards)), endRound)).toBe(code)
  })

  test('after an interruption the deal goes on from the last card’s recipient', () => {
    expect(recipients(play('cube cube safe', deal(2), award(EAST), deal())).at(-1)).toBe(NORTH)
  })
})

describe('auto-deal', () => {
  const wait = ({ state }) => callMe.timer(state)?.wait ?? null
  const renamed = [deal(), rename('Yuzu')]

  test.each([
    ['waits between rounds', () => match(), null],
    ['waits while names are announced', () => play('cube'), null],
    ['counts down to the first card', () => play('cube', hideNames), 'countdown'],
    ['keeps its pace over plain cards', () => play('cube safe', deal()), 'pace'],
    ['stops for a challenge', () => play('cube cube safe', deal(2)), null],
    ['counts down after an award', () => play('cube cube safe', deal(2), award(EAST)), 'countdown'],
    ['counts down after a fine', () => play('cube safe', deal(), penalty(SOUTH)), 'countdown'],
    ['stops for an action', () => play('rotate safe', deal()), null],
    ['counts down to hiding a new name', () => play('change-name safe', renamed), 'countdown'],
    ['goes on once it is hidden', () => play('change-name safe', renamed, hideNames), 'countdown'],
    ['never scores the round', () => play('cube', deal()), null],
    ['never deals real cards', () => match({}, start({ realCards: true }), hideNames), null],
  ])('it %s', (_, table, expected) => {
    expect(wait(table())).toBe(expected)
  })

  test('its move is a deal', () => {
    expect(callMe.timer(play('cube safe', deal()).state).move).toEqual({ type: 'deal' })
  })
})
