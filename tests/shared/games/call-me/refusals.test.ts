import { describe, expect, test } from 'vitest'
import { Refusal } from '@shared/base/refusal'
import { callMe } from '@shared/games/call-me/game'
import {
  EAST,
  NORTH,
  SOUTH,
  award,
  closeCall,
  count,
  deal,
  endMatch,
  endRound,
  hideNames,
  join,
  leave,
  match,
  penalty,
  play,
  rename,
  replay,
  rotate,
  roundOf,
  sitIn,
  sitOut,
  start,
  swapNames,
  tossCoin,
  unlock,
  view,
  wrongName,
} from './table'

const PLAYERS = ['North', 'East', 'South']
const TABLES = {
  'between rounds': () => match(),
  'with two players': () => match({ players: 2 }),
  'with eight players': () => match({ players: 8 }),
  'with East gone': () => match({}, leave(EAST)),
  'before the first card': () => play('cube safe'),
  'after the last card': () => play('cube', deal()),
  'in a challenge': () => play('cube cube', deal(2)),
  'in a close call': () => play('cube cube', deal(2), closeCall),
  'on a pair of Keys': () => play('key safe cube key', deal(4)),
  'on a Change Name': () => play('change-name', deal()),
  'with real cards': () => match({}, start({ realCards: true })),
  'during the vote': () =>
    match({ bestDealerBonus: true, scenario: { kind: 'points', target: 1 } }, roundOf([1, 2, 3])),
  'after the match': () => match({}, endMatch),
}

test.each([
  ['between rounds', deal()[0], 'wrong-phase', 'No round is being played'],
  ['between rounds', start({ names: ['Fig'] }), 'names-by-seat', 'each of the 3 seats'],
  ['between rounds', start({ names: ['A', 'B', 'a'] }), 'repeated-name', 'South needs'],
  ['between rounds', sitIn(EAST), 'already-playing', 'East is already playing'],
  ['between rounds', leave(7), 'no-such-seat', 'no seat 7'],
  ['with two players', sitOut(EAST), 'too-few-players', 'End the match instead'],
  ['with two players', leave(EAST), 'too-few-players', 'End the match instead'],
  ['with eight players', join, 'table-full', 'seats 8'],
  ['with East gone', leave(EAST), 'already-left', 'East has already left'],
  ['with East gone', sitOut(EAST), 'not-playing', 'East is not playing'],
  ['before the first card', penalty(EAST), 'nothing-dealt', 'before the first card'],
  ['before the first card', endRound, 'cards-left', '2 cards still to deal'],
  ['before the first card', join, 'wrong-phase', 'while a round is being dealt'],
  ['before the first card', count([1, 2, 3]), 'wrong-phase', 'while a round is being dealt'],
  ['after the last card', deal()[0], 'deck-empty', 'Score the round'],
  ['after the last card', award(EAST), 'no-challenge', 'No challenge is open'],
  ['after the last card', hideNames, 'names-hidden', 'already hidden'],
  ['after the last card', penalty(7), 'not-competing', 'Seat 7 is not playing'],
  ['in a challenge', rotate('stay'), 'no-such-action', 'No Rotate card'],
  ['in a challenge', wrongName(NORTH), 'not-a-challenger', 'North is not in this challenge'],
  ['in a challenge', tossCoin(), 'not-close', 'close call first'],
  ['in a challenge', replay, 'not-close', 'close call first'],
  ['in a close call', closeCall, 'already-close', 'already a close call'],
  ['in a close call', tossCoin([NORTH, EAST]), 'not-a-challenger', 'North is not in'],
  ['on a pair of Keys', unlock(NORTH), 'no-safe', 'North has no Safe'],
  ['on a pair of Keys', rename('Yuzu'), 'no-such-action', 'No Change Name card'],
  ['on a Change Name', swapNames(EAST), 'swap-with-self', 'East must swap with an opponent'],
  ['on a Change Name', rename('Yuzu', SOUTH), 'not-the-holder', 'is East’s'],
  ['with real cards', rename('Yuzu'), 'whose-name', 'Say who'],
  ['with real cards', count([1, 2]), 'counts-by-seat', 'each of the 3 seats'],
  ['with real cards', deal()[0], 'wrong-phase', 'Enter the counts'],
  ['during the vote', start(), 'wrong-phase', 'vote'],
  ['during the vote', leave(EAST), 'wrong-phase', 'vote'],
  ['after the match', endMatch, 'wrong-phase', 'The match is over'],
])('%s, %j is refused as %s', (when, move, code, words) => {
  const outcome = callMe.apply(TABLES[when]().state, callMe.move.parse(move))
  expect(outcome.code).toBe(code)
  expect(outcome.worded(PLAYERS)).toContain(words)
})

test.each([
  ['player-count', 2, { dealerPlays: false }],
  ['no-points', 3, { bestDealerBonus: true, scenario: { kind: 'casual' } }],
])('a set-up is refused as %s', (code, seats, options) => {
  expect(callMe.setup({ seats, seed: 1, options: callMe.options.parse(options) }).code).toBe(code)
})

describe('looking names up', () => {
  const hidden = () => play('change-name cube', deal(), swapNames(NORTH), deal())

  test('names leave the view when hidden, or with the next card', () => {
    for (const table of [play('cube', hideNames), play('cube', deal()), hidden()]) {
      expect(JSON.stringify([view(table), table.log])).not.toMatch(/Fig|Kiwi|Lime/)
    }
  })

  test('a disputed name is looked up alone, as it now stands', () => {
    expect(callMe.secret(hidden().state, { nameOf: EAST })).toEqual({ seat: EAST, name: 'Fig' })
  })

  test('a reminder gives every name from the dealer’s left', () => {
    const { names } = callMe.spotlight(hidden().state, { show: 'names' })
    expect(names.map(({ name }) => name)).toEqual(['Fig', 'Lime', 'Kiwi'])
  })

  test.each([
    ['secret', 'between rounds', { nameOf: EAST }, 'wrong-phase'],
    ['secret', 'in a challenge', { nameOf: 7 }, 'not-competing'],
    ['secret', 'in a challenge', null, 'malformed'],
    ['spotlight', 'after the match', { show: 'names' }, 'wrong-phase'],
    ['spotlight', 'in a challenge', { show: 'deck' }, 'malformed'],
  ])('a %s %s, asked %j, is refused as %s', (lookup, when, question, code) => {
    const answer = callMe[lookup](TABLES[when]().state, question)
    expect(answer).toBeInstanceOf(Refusal)
    expect(answer.code).toBe(code)
  })
})
