import { describe, expect, test } from 'vitest'
import {
  EAST,
  NORTH,
  SOUTH,
  WEST,
  after,
  award,
  closeCall,
  deal,
  endRound,
  lastRound,
  latePenalty,
  penalty,
  phase,
  play,
  playWith,
  recipients,
  refusal,
  rotate,
  skipping,
  stackOf,
  stacks,
  start,
  unlock,
} from './table'

describe('interference', () => {
  // North, the bystander, holds a tetrahedron under a dodecahedron. South is dealt the match.
  const deck = 'key key tetrahedron safe octahedron dodecahedron cube cube'
  const open = () => play(deck, deal(8))

  test('a bystander pays each challenger after the pile has moved, the one just dealt first', () => {
    const noted = after(open(), penalty(NORTH))
    expect(stacks(noted)).toEqual(stacks(open()))
    expect(stacks(after(noted, award(EAST)))).toEqual([
      '',
      '(dodecahedron) safe cube octahedron cube',
      '(tetrahedron)',
    ])
  })

  test('ruling: recorded after the award, it is paid at once', () => {
    const late = after(open(), award(EAST), penalty(NORTH))
    expect(stacks(late)).toEqual(stacks(after(open(), penalty(NORTH), award(EAST))))
  })

  test('ruling: a bystander with one card pays nobody and is marked to skip', () => {
    const table = play('cube octahedron cube', deal(3), penalty(SOUTH), award(NORTH))
    expect(stacks(table)).toEqual(['cube cube', '', 'octahedron'])
    expect(skipping(table)).toEqual([SOUTH])
  })

  test('ruling: a challenger cannot be fined, before the award or after it', () => {
    expect(phase(open()).finable).toEqual([NORTH])
    expect(refusal(open(), penalty(SOUTH))).toBe('challenger-fined')
    expect(refusal(after(open(), award(EAST)), penalty(EAST))).toBe('challenger-fined')
  })

  test('ruling: several offenders pay in the order recorded', () => {
    const four = 'key key octahedron tetrahedron safe safe octahedron tetrahedron cube cube'
    const moves = [deal(10), penalty(NORTH), penalty(WEST), award(EAST)]
    const table = playWith({ players: 4 }, four, moves)
    expect(stackOf(table, SOUTH)).toBe('(octahedron) (tetrahedron) safe')
  })
})

describe('a false call', () => {
  test('one card goes from the bottom of the stack to the very bottom of the recipient’s', () => {
    const table = play('cube safe key octahedron tetrahedron', deal(5), penalty(EAST))
    expect(stacks(table)).toEqual(['', 'octahedron', '(cube) safe tetrahedron'])
  })

  test.each(['safe', 'key', 'change-name', 'rotate'])('it can be made on a %s', (card) => {
    expect(play(`cube ${card}`, deal(2), penalty(EAST)).log.at(-1)).toEqual({
      type: 'fined',
      offender: EAST,
      offence: 'false-call',
      receivers: [SOUTH],
    })
  })

  test('it is paid before the open action is played', () => {
    const table = play('cube rotate', deal(2), penalty(EAST), rotate('clockwise'))
    expect(stacks(table)).toEqual(['(cube) rotate', '', ''])
  })

  test('it can come before an unlock, which then takes the paid card too', () => {
    const table = play('key cube octahedron key safe', deal(5), penalty(NORTH), unlock(SOUTH))
    expect(stacks(table)).toEqual(['', '(octahedron) cube ~safe', ''])
  })

  test('ruling: recorded after the action, it is paid from the stacks as they are', () => {
    const table = play('cube rotate', deal(2), rotate('clockwise'), penalty(NORTH))
    expect(stacks(table)).toEqual(['', '', '(rotate) cube'])
  })

  test('ruling: by the card’s own recipient, it is logged and moves nothing', () => {
    const table = play('key', deal(), penalty(EAST))
    expect(table.log.at(-1)).toEqual({ type: 'own-false-call', offender: EAST })
    expect(skipping(table)).toEqual([])
  })
})

describe('paying', () => {
  // East holds a cube, a Safe and an octahedron, and North has just been dealt.
  const deck = 'cube key safe tetrahedron octahedron dodecahedron'
  const fined = (options, cards) =>
    playWith({ players: 2, ...options }, deck, deal(cards), penalty(EAST))

  test('ruling: the lowest card is paid even if a Safe covers it', () => {
    expect(stackOf(fined({}, 6), EAST)).toBe('safe octahedron')
  })

  test('switch: Safes block fines, so the lowest loose card is paid', () => {
    expect(stackOf(fined({ safesBlockFines: true }, 6), EAST)).toBe('cube safe')
    expect(skipping(fined({ safesBlockFines: true }, 4))).toEqual([EAST])
  })

  test('ruling: an active Safe is never paid, and a void one can be', () => {
    expect(skipping(play('safe cube', deal(2), penalty(EAST)))).toEqual([EAST])
    const moves = [deal(4), unlock(SOUTH), deal(), penalty(EAST)]
    expect(stackOf(play('key safe cube key octahedron', moves), SOUTH)).toBe('(safe) octahedron')
  })

  test('ruling: a paid card lies face down, and counts but never matches', () => {
    const table = play('cube key cube', deal(2), penalty(EAST), deal())
    expect(phase(table).stacks[SOUTH].top).toBe('face-down')
    expect(phase(table).challenge).toBeNull()
    expect(lastRound(after(table, endRound)).cards).toEqual([1, 0, 1])
  })

  test('ruling: nobody is fined in a Dust Up', () => {
    expect(refusal(play('cube dust-up', deal(2)), penalty(EAST))).toBe('no-fine')
    expect(refusal(play('cube dust-up', deal(2), award(EAST)), penalty(NORTH))).toBe('no-fine')
  })

  test('ruling: an offender is fined at most once for each dealt card', () => {
    const table = play('cube octahedron', deal(), penalty(NORTH))
    expect(refusal(table, penalty(NORTH))).toBe('already-fined')
    expect(refusal(after(table, deal()), penalty(NORTH))).toBeNull()
  })

  test('ruling: skip marks do not add up', () => {
    const twice = [deal(), penalty(NORTH), deal(), penalty(NORTH)]
    const table = play('safe safe safe safe safe', twice, deal(3))
    expect(recipients(table)).toEqual([EAST, SOUTH, EAST, SOUTH, NORTH])
  })

  test('ruling: skip marks end with the round', () => {
    const table = play('cube', deal(), penalty(SOUTH), endRound, start(), deal())
    expect(recipients(table)).toEqual([EAST, SOUTH])
  })
})

describe('a fine that comes a card late', () => {
  test.each([
    ['the offender pays', 'cube octahedron tetrahedron', EAST],
    ['the paid card had made a match', 'cube octahedron cube', EAST],
    ['the offender cannot pay, and had been dealt the card', 'cube octahedron rotate', NORTH],
  ])('it equals undo, fine and deal when %s', (_, deck, offender) => {
    const late = play(deck, deal(3), latePenalty(offender))
    const inTime = play(deck, deal(2), penalty(offender), deal())
    expect(late.state.phase.round).toEqual(inTime.state.phase.round)
  })

  test('the log says that the deal was taken back', () => {
    const { log } = play('cube octahedron safe', deal(3), latePenalty(EAST))
    expect(log.slice(-3).map(({ type }) => type)).toEqual(['deal-taken-back', 'fined', 'dealt'])
  })

  test('several offenders can be fined late, each once', () => {
    const table = play('cube octahedron safe', deal(3), latePenalty(EAST), latePenalty(NORTH))
    expect(phase(table).finableLate).toEqual([SOUTH])
    expect(refusal(table, latePenalty(EAST))).toBe('already-fined')
  })

  test('it needs an earlier card, and no ruling on the new one', () => {
    expect(refusal(play('cube', deal()), latePenalty(SOUTH))).toBe('no-earlier-card')
    expect(refusal(play('cube cube', deal(2), award(EAST)), latePenalty(NORTH))).toBe('too-late')
    expect(refusal(play('cube cube', deal(2), closeCall), latePenalty(NORTH))).toBeNull()
  })
})
