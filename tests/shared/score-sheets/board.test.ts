import { expect, test } from 'vitest'
import { boardOf } from '@shared/score-sheets/board'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import { newSheet } from '@shared/score-sheets/live-sheet'

/** Each player's cells in the order of play, parted by spaces, with `_` for a blank. */
function board(typed, form = { byRounds: true }, setup = {}) {
  const perRound = form.categories?.length ?? 1
  const cells = Object.values(typed).flatMap((texts, line) =>
    texts
      .split(' ')
      .map((text, step) => [`p${line} ${Math.floor(step / perRound)}.${step % perRound}`, text])
      .filter(([, text]) => text !== '_'),
  )
  return boardOf({
    ...newSheet(Object.keys(typed)),
    ...{ form: { ...PLAIN_FORM, ...form }, cells: Object.fromEntries(cells), ...setup },
  })
}

const told = ({ lines }) =>
  lines.map(({ place, names, total }) => `${place ?? '-'} ${names} ${total ?? '-'}`).join(', ')
const CATEGORIES = { categories: ['Birds', 'Eggs', 'Food'].map((name) => ({ name, times: 1 })) }

test.each([
  ['a whole round ranks', { A: '1 2', B: '5 4', C: '3 6' }, '1 B 9, 1 C 9, 3 A 3', null],
  ['half of round 1 ranks nobody', { A: '1', B: '5', C: '_' }, '- A 1, - B 5, - C -', null],
  ['half a later round moves nobody', { A: '1 20', B: '5', C: '3' }, '1 B 5, 2 C 3, 3 A 21', 1],
  ['a cell that is no number is not in', { A: '1 20', B: '5 -' }, '1 B 5, 2 A 21', 1],
  [
    'a blank counts once the next round begins',
    { A: '1 6 1', B: '5', C: '1 1' },
    '1 A 8, 2 B 5, 3 C 2',
    2,
  ],
  [
    'nobody waits for one who has left',
    { A: '1 1 9', B: '2 2 1', C: '6' },
    '1 A 11, 2 C 6, 3 B 5',
    null,
  ],
  ['a latecomer has no place yet', { A: '_', B: '1 1', C: '2 2' }, '1 C 4, 2 B 2, - A -', null],
])('%s', (_, typed, lines, after) => {
  expect([told(board(typed)), board(typed).placedAfter?.round ?? null]).toEqual([lines, after])
})

test('categories rank as far as everybody has them', () => {
  expect(told(board({ A: '1 2 30', B: '_' }, CATEGORIES))).toBe('- A 33, - B -')
  const halfway = board({ A: '1 2 30', B: '_ 4' }, CATEGORIES)
  expect(told(halfway)).toBe('1 B 4, 2 A 33')
  expect(halfway.placedAfter).toEqual({ round: null, category: 'Eggs' })
  expect(told(board({ A: '1 2 30', B: '_ 4 0' }, CATEGORIES))).toBe('1 A 33, 2 B 4')
})

test('a game ends with the round in which its target is reached, and the lowest can win it', () => {
  const hearts = (typed) => board(typed, { byRounds: true, target: 100 }, { winner: 'lowest' })
  expect(hearts({ A: '_', B: '_' })).toMatchObject({ stage: 'blank', round: 0 })
  expect(hearts({ A: '90 13', B: '5' })).toMatchObject({ stage: 'playing', round: 2 })
  expect(hearts({ A: '90 13', B: '5 6+7' })).toMatchObject({
    ...{ stage: 'ended', target: 100, lowestWins: true },
    lines: [
      { names: ['B'], place: 1, total: 18, latest: 13 },
      { names: ['A'], place: 2, total: 103, latest: 13 },
    ],
  })
})
