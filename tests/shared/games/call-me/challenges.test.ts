import { describe, expect, test } from 'vitest'
import {
  EAST,
  NORTH,
  SOUTH,
  after,
  award,
  closeCall,
  deal,
  endRound,
  latePenalty,
  logged,
  match,
  penalty,
  phase,
  play,
  playWith,
  refusal,
  replay,
  stackOf,
  stacks,
  start,
  tossCoin,
  wrongName,
} from './table'

describe('shapes', () => {
  const deck = 'tetrahedron octahedron dodecahedron cube cube'

  test('a dealt shape that another player shows challenges those two', () => {
    expect(phase(play(deck, deal(4))).challenge).toBeNull()
    expect(phase(play(deck, deal(5))).challenge).toMatchObject({
      kind: 'shapes',
      justDealt: SOUTH,
      contenders: [EAST, SOUTH],
    })
  })

  test.each([
    ['a covered shape', 'cube octahedron tetrahedron dodecahedron cube'],
    ['a shape under a Safe', 'cube octahedron tetrahedron safe cube'],
    ['the player’s own top card', 'cube octahedron tetrahedron cube'],
    ['an equal action card', 'safe safe key key'],
  ])('%s is no match', (_, cards) => {
    expect(phase(play(cards, deal(cards.split(' ').length))).challenge).toBeNull()
  })

  test('ruling: when its recipient wins, the pile slides in beneath the card just dealt', () => {
    const table = play('tetrahedron octahedron dodecahedron cube cube', deal(5), award(SOUTH))
    expect(stacks(table)).toEqual(['dodecahedron', '', 'octahedron tetrahedron cube cube'])
  })

  test('ruling: when the other player wins, the pile goes on top in its order', () => {
    const table = play(deck, deal(5), award(EAST))
    expect(stacks(table)).toEqual(['dodecahedron', 'tetrahedron cube octahedron cube', ''])
    expect(table.log.at(-1)).toEqual({
      type: 'won',
      winner: EAST,
      loser: SOUTH,
      cards: 2,
      by: 'called',
    })
  })

  test('only a challenger can win, and only from the other challenger', () => {
    expect(refusal(play(deck, deal(5)), award(NORTH))).toBe('not-a-challenger')
    expect(refusal(play(deck, deal(5)), award(EAST, NORTH))).toBe('wrong-opponent')
    expect(refusal(play(deck, deal(5)), award(EAST, SOUTH))).toBeNull()
  })
})

describe('Dust Up', () => {
  const open = () => play('cube octahedron tetrahedron dust-up dust-up', deal(4))

  test('everyone is in it', () => {
    expect(phase(open()).challenge).toMatchObject({ justDealt: EAST, contenders: [0, 1, 2] })
  })

  test('ruling: a winning holder takes the pile of the player named, beneath the Dust Up', () => {
    const table = after(open(), award(EAST, NORTH))
    expect(stacks(table)).toEqual(['', 'cube tetrahedron ~dust-up', 'octahedron'])
  })

  test('ruling: the player named may have nothing to give', () => {
    expect(stacks(play('dust-up', deal(), award(EAST, SOUTH)))).toEqual(['', '~dust-up', ''])
  })

  test('ruling: any other winner takes the holder’s pile', () => {
    const table = after(open(), award(NORTH))
    expect(stacks(table)).toEqual(['tetrahedron cube ~dust-up', '', 'octahedron'])
  })

  test('the holder must name an opponent, and everyone else only the holder', () => {
    expect(refusal(open(), award(EAST))).toBe('name-an-opponent')
    expect(refusal(open(), award(EAST, EAST))).toBe('name-an-opponent')
    expect(refusal(open(), award(NORTH, SOUTH))).toBe('wrong-opponent')
  })

  test('a played Dust Up matches nothing, not even another Dust Up', () => {
    const table = after(open(), award(EAST, NORTH), deal())
    expect(phase(table).challenge).toMatchObject({ kind: 'dust-up', justDealt: SOUTH })
    expect(phase(table).stacks[EAST].top).toEqual({ kind: 'dust-up', void: true })
  })
})

describe('a wrong name', () => {
  const strict = (deck, ...moves) => playWith({ wrongNameLoses: true }, deck, ...moves)

  test('ruling: it costs a challenger nothing', () => {
    const table = play('cube cube', deal(2), wrongName(EAST))
    expect(stacks(table)).toEqual(['', 'cube', 'cube'])
    expect(stackOf(after(table, award(EAST)), EAST)).toBe('cube cube')
  })

  test('switch: it loses the challenge', () => {
    const table = strict('cube cube', deal(2), wrongName(EAST))
    expect(stacks(table)).toEqual(['', '', 'cube cube'])
    expect(table.log.at(-1)).toMatchObject({ winner: SOUTH, by: 'wrong-name' })
  })

  test('switch: in a Dust Up the caller loses to the player they were calling', () => {
    const wrong = (move) => stacks(strict('cube dust-up', deal(2), move))
    expect(wrong(wrongName(EAST))).toEqual(['', '', 'cube ~dust-up'])
    expect(wrong(wrongName(SOUTH, NORTH))).toEqual(['~dust-up', 'cube', ''])
  })
})

describe('who rules on a close call', () => {
  test.each([
    ['the dealer', 3, 'cube cube', NORTH],
    ['the next player, when the dealer is in it', 3, 'safe cube cube', EAST],
    ['the next player who is not in it', 4, 'cube safe safe cube', SOUTH],
    ['nobody, with two players', 2, 'cube cube', null],
    ['nobody, in a Dust Up', 3, 'dust-up', null],
  ])('%s', (_, players, deck, judge) => {
    const table = playWith({ players }, deck, deal(deck.split(' ').length))
    expect(phase(table).challenge.judge).toBe(judge)
  })

  test('a dealer who sits out, even in a Dust Up', () => {
    const table = match({ dealerPlays: false, decks: [['dust-up']] }, start(), deal())
    expect(phase(table).challenge.judge).toBe(NORTH)
  })
})

describe('settling a close call', () => {
  const close = (seed = 1, deck = 'cube cube') => playWith({ seed }, deck, deal(2), closeCall)
  const since = ({ log }) => log.slice(3).map((event) => event.by ?? event.type)
  const seeds = Array.from({ length: 200 }, (_, seed) => seed)

  test.each([
    ['a ruling', [award(EAST)], ['close-call', 'ruling']],
    ['a coin', [tossCoin()], ['close-call', 'coin-tossed', 'coin']],
    ['a replay', [replay, award(EAST)], ['close-call', 'replay-called', 'replay']],
    [
      'a coin after a replay',
      [replay, tossCoin()],
      ['close-call', 'replay-called', 'coin-tossed', 'coin'],
    ],
  ])('the log keeps that it was settled by %s', (_, moves, log) => {
    expect(since(after(close(), moves))).toEqual(log)
  })

  test('ruling: a replayed dead heat stays open until it has a winner', () => {
    const table = after(close(), replay, replay)
    expect(phase(table).challenge.closeCall.replays).toBe(2)
    expect(refusal(table, endRound)).toBe('challenge-open')
  })

  test('the coin’s winner takes the pile, and each side wins about half of the tosses', () => {
    const winners = seeds.map((seed) => {
      const table = after(close(seed), tossCoin())
      const [{ winner }] = logged(table, 'coin-tossed')
      expect(stackOf(table, winner)).toBe('cube cube')
      return winner
    })
    const east = winners.filter((winner) => winner === EAST).length
    expect(Math.abs(east - 100)).toBeLessThan(25)
  })

  test('in a Dust Up the coin is between two players who must be named', () => {
    const table = close(1, 'cube dust-up')
    expect(refusal(table, tossCoin())).toBe('toss-needs-two')
    expect(refusal(table, tossCoin([EAST, EAST]))).toBe('toss-needs-two')
    expect(after(table, tossCoin([NORTH, EAST])).log.at(-1)).toMatchObject({ loser: SOUTH })
  })

  test('a holder who wins the toss still says whom they named, and the toss stands', () => {
    const table = seeds
      .slice(0, 20)
      .map((seed) => after(close(seed, 'cube dust-up'), tossCoin([SOUTH, NORTH])))
      .find((tossed) => logged(tossed, 'coin-tossed')[0].winner === SOUTH)
    for (const move of [award(NORTH), replay, tossCoin([SOUTH, NORTH])]) {
      expect(refusal(table, move)).toBe('toss-stands')
    }
    expect(after(table, award(SOUTH, EAST)).log.at(-1)).toMatchObject({ loser: EAST, by: 'coin' })
  })
})

describe('a held-back Challenge call', () => {
  const call = { type: 'call-challenge' }
  const called = () => play('tetrahedron octahedron cube cube cube', deal(4), call)

  test.each([
    ['a fine', penalty(SOUTH)],
    ['a late fine', latePenalty(SOUTH)],
    ['a wrong name', wrongName(EAST)],
  ])('stands after %s', (_, move) => {
    expect(phase(after(called(), move)).challenge.called).toBe(true)
  })

  test('is made once, and is not carried to the next challenge', () => {
    expect(refusal(called(), call)).toBe('already-called')
    expect(phase(after(called(), award(EAST), deal())).challenge.called).toBe(false)
  })
})
