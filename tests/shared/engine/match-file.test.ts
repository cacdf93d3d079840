import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'

const deal = { type: 'deal' }
const start = { type: 'start-round', category: 'Fruit', words: 1, names: ['Fig', 'Kiwi', 'Lime'] }
const example = {
  format: 1,
  game: 'call-me',
  players: ['North', 'East', 'South'],
  seed: 7,
  options: {
    scenario: { kind: 'points', target: 10 },
    scoring: 'A',
    dealerPlays: true,
    bestDealerBonus: false,
    decks: [['cube', 'safe', 'cube', 'key']],
  },
  moves: [
    start,
    deal,
    deal,
    deal,
    { type: 'penalty', offender: 2 },
    { type: 'award', winner: 0 },
    deal,
    { type: 'end-round' },
  ],
}
const replay = (changes = {}) => replayMatchFile({ ...example, ...changes }, findGame)

test('the rulebook’s match replays to the rulebook’s line', () => {
  expect(JSON.stringify(replay())).toBe(
    '{"finished":true,"totals":[17,0,1],"places":[1,3,2],' +
      '"rounds":[{"cards":[2,0,1],"keys":[0,1,0],"points":[17,0,1]}]}',
  )
})

test('an unfinished match with no options gives the standing so far', () => {
  expect(replay({ options: undefined, moves: [start, deal] })).toEqual({
    finished: false,
    totals: [0, 0, 0],
    places: [1, 1, 1],
    rounds: [],
  })
})

test.each([[null], ['text'], [[]], [{}]])('%j is not a match file', (input) => {
  expect(replayMatchFile(input, findGame)).toEqual({
    error: expect.stringContaining('The match file is not '),
    move: null,
  })
})

test.each([
  [{ format: 2 }, '“format” must be 1, the only one'],
  [{ game: 'chess' }, 'no game called "chess"'],
  [{ rulesVersion: 99 }, 'Update Close Call'],
  [{ players: ['North'] }, 'needs 2 to 8 players; this table has 1'],
  [{ players: [...'ABCDEFGHI'] }, 'this table has 9'],
  [{ players: ['North', ' '] }, 'cannot be empty'],
  [{ players: ['North', 'north '] }, 'north is at the table twice'],
  [{ seed: 1.5 }, '“seed” must be a whole number'],
  [{ moves: 'deal' }, '“moves” must be a list'],
  [{ options: { scoring: 'C' } }, '“scoring” must be “A” or “B”'],
  [{ options: { scorring: 'B' } }, 'scorring'],
  [{ options: { decks: [['joker']] } }, 'item 1 of item 1 of “decks”'],
  [{ options: { cardCounts: { safe: -1 } } }, 'The number of each card must be a whole'],
  [
    { options: { scenario: { kind: 'sets', sets: 0 } } },
    'The number of sets must be a whole number',
  ],
])('a file with %j is unreadable', (changes, words) => {
  expect(replay(changes)).toEqual({ error: expect.stringContaining(words), move: null })
})

test.each([
  [null, 'The move is not in a form'],
  [{ type: 'shuffle' }, '“type” is not one that Close Call knows'],
  [{ type: 'award' }, '“winner” is missing'],
  [{ type: 'penalty', offender: -1 }, '“offender” must be at least 0'],
  [{ type: 'deal', card: 'safe' }, 'card'],
  [{ type: 'rename', name: '' }, 'A Game Name cannot be empty.'],
  [{ type: 'award', winner: 2 }, 'South is not in this challenge.'],
])('the move %j is refused by its index from 0', (move, words) => {
  expect(replay({ moves: [start, deal, deal, deal, move, deal] })).toEqual({
    error: expect.stringContaining(words),
    move: 4,
  })
})

test('a move after the end is illegal', () => {
  expect(replay({ moves: [...example.moves, deal] })).toEqual({
    error: 'The match is over.',
    move: 8,
  })
})

test('a latecomer is named in a refusal, exactly as typed', () => {
  const moves = [{ type: 'join' }, { type: 'sit-in', seat: 3 }]
  expect(replay({ latecomers: ['$& <i>'], moves }).error).toBe('$& <i> is already playing.')
})
