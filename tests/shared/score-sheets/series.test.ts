import { expect, test } from 'vitest'
import { gistOf } from '@shared/league/gist'
import { scoreSheet, sheetOf } from '@shared/league/score-sheet'
import { gamesDrawn } from '@shared/league/series-result'
import { edited } from '@shared/score-sheets/edits'
import { PLAIN_FORM, seriesForm } from '@shared/score-sheets/form'
import { AWARDED, newSheet } from '@shared/score-sheets/live-sheet'
import { finishedSheet, standingOf } from '@shared/score-sheets/reading'
import { asTyped } from '@shared/score-sheets/reopening'
import { formSchema } from '@shared/score-sheets/schemas'

const PRESSES = { A: ['p0'], B: ['p1'], '=': ['p0', 'p1'] }
const cell = (line, slot, text) => ({ type: 'cell', line, slot, text })

/** Games are parted by spaces. Each is two scores, a press for A, B or a draw, or both. */
function series(games, { bestOf = 3, winner = 'highest', awarded = [] } = {}) {
  const edits = games.split(' ').flatMap((game, round) => {
    const [, first = '', second = '', press] = /^(?:(\d*)-(\d*))?([AB=])?$/.exec(game)
    const scores = [cell('p0', `${round}.0`, first), cell('p1', `${round}.0`, second)]
    return press ? [...scores, { type: 'won', round, lines: PRESSES[press] }] : scores
  })
  const awards = awarded.map((count, side) => cell(`p${side}`, AWARDED, String(count)))
  const blank = { ...newSheet(['A', 'B']), game: 'Ping', winner, form: seriesForm(bestOf) }
  return [...edits, ...awards].reduce(edited, blank)
}

const resultOf = (sheet) => scoreSheet(finishedSheet(sheet))

test.each([
  ['games count, and not points', '11-9 2-11 11-9', {}, '2-1-0', [1, 2], true],
  [
    'the lowest score can win each game',
    '11-9 2-11 11-9',
    { winner: 'lowest' },
    '1-2-0',
    [2, 1],
    true,
  ],
  ['a press needs no scores', 'B B', { winner: 'lowest' }, '0-2-0', [2, 1], true],
  [
    'scores count in a game that is usually placed',
    '3-1 A',
    { winner: 'places' },
    '2-0-0',
    [1, 2],
    true,
  ],
  ['time is called after one game', 'A', {}, '1-0-0', [1, 2], false],
  ['time is called when they are level', 'A 3-7', {}, '1-1-0', [1, 1], false],
  ['a drawn game brings nobody nearer', 'A B =', {}, '1-1-1', [1, 1], false],
  ['a level series can be played on', 'A B 4-4 B', {}, '1-2-1', [2, 1], true],
  ['level scores can have a winner', '50-50B 50-50B', {}, '0-2-0', [2, 1], true],
  ['scores that differ outweigh a press', '9-11A', {}, '0-1-0', [2, 1], false],
  ['a game after the decider does not count', 'A A 0-9', {}, '2-0-0', [1, 2], true],
  ['best of five takes three', 'A A B', { bestOf: 5 }, '2-1-0', [1, 2], false],
  ['an awarded game helps to decide', 'B', { awarded: [0, 1] }, '0-2-0', [2, 1], true],
  [
    'an awarded game counts before those played',
    'A B A',
    { awarded: [0, 1] },
    '1-2-0',
    [2, 1],
    true,
  ],
  [
    'awards alone can decide, and give no more than that',
    '',
    { awarded: [3] },
    '2-0-0',
    [1, 2],
    true,
  ],
])('%s', (_, games, setup, tally, places, decided) => {
  const sheet = series(games, setup)
  const result = resultOf(sheet)
  expect([...result.sides.map(({ score }) => score), gamesDrawn(result)].join('-')).toBe(tally)
  expect(result.sides.map(({ place }) => place)).toEqual(places)
  expect(result.lowestWins).toBe(false)
  expect(standingOf(sheet).ended).toBe(decided)
  expect(resultOf(asTyped(sheetOf(result), result.kind))).toEqual(result)
})

test.each([
  ['', 1],
  ['11-', 1],
  ['A', 2],
  ['A B =', 4],
  ['A A', 2],
])('after "%s" the sheet offers %i games', (games, offered) => {
  expect(standingOf(series(games)).rounds).toBe(offered)
})

test('a correction to level scores makes a drawn game of one that the scores had decided', () => {
  const reopened = asTyped(sheetOf(resultOf(series('11-9 A'))), 'ranked')
  expect(gamesDrawn(resultOf(edited(reopened, cell('p1', '0.0', '11'))))).toBe(1)
})

test.each([
  [series(''), 'Say how the first game went.'],
  [series('A 11-'), 'Give both scores for game 2, or say who won it.'],
  [
    edited(series('A'), { type: 'player', key: 'c', name: 'C' }),
    'between two players or two teams',
  ],
])('a series that cannot be saved says why: %#', (sheet, message) => {
  expect(() => resultOf(sheet)).toThrow(message)
})

test('rounds that were typed become the games of a series', () => {
  const rounds = { ...series('11-9 2-11 11-9'), form: { ...PLAIN_FORM, byRounds: true } }
  const scores = (sheet) => resultOf(sheet).sides.map(({ score }) => score)
  expect(scores(rounds)).toEqual([24, 29])
  expect(scores(edited(rounds, { type: 'form', form: seriesForm(3) }))).toEqual([2, 1])
})

test('accounts that differ by a drawn game do not agree', () => {
  expect(gistOf(resultOf(series('A =')))).not.toBe(gistOf(resultOf(series('A'))))
})

test.each([{ bestOf: 4 }, { byRounds: false }, { target: 100 }])('%o is no series', (change) => {
  expect(formSchema.safeParse({ ...seriesForm(3), ...change }).success).toBe(false)
})
