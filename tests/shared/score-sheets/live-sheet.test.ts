import { describe, expect, test } from 'vitest'
import { scoreSheet, sheetOf } from '@shared/league/score-sheet'
import { boardOf } from '@shared/score-sheets/board'
import { edited, presetFor } from '@shared/score-sheets/edits'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import {
  linesOf,
  namesOn,
  newSheet,
  PLAIN_SCORING,
  pointsCells,
} from '@shared/score-sheets/live-sheet'
import { finishedSheet, standingOf } from '@shared/score-sheets/reading'
import { reopened } from '@shared/score-sheets/reopening'

const category = (name, times = 1) => ({ name, times })
const formOf = (parts) => ({ ...PLAIN_FORM, ...parts })
const after = (sheet, ...edits) => edits.reduce(edited, sheet)
const withForm = (sheet, parts) => edited(sheet, { type: 'form', form: formOf(parts) })
const blank = (parts, names = ['Ada', 'Ben', 'Cy']) =>
  withForm({ ...newSheet(names), game: 'Quilts' }, parts)

/** Fills one slot for each player in turn. */
const typing = (sheet, slot, ...texts) =>
  after(
    sheet,
    ...texts.map((text, at) => ({ type: 'cell', line: `p${at}`, slot, text: `${text}` })),
  )
const inRounds = (sheet, ...rounds) =>
  rounds.reduce((soFar, texts, round) => typing(soFar, `${round}.0`, ...texts), sheet)
const column = (sheet, field) => standingOf(sheet).lines.map((line) => line[field])

const QUILT = [category('Buttons'), category('Bonus', 7), category('Gaps', -2)]
const quilts = (parts) => {
  const buttons = typing(blank({ categories: QUILT, ...parts }), '0.0', '20+5', 30, 12)
  return typing(typing(buttons, '0.1', 1), '0.2', 3, 2, '')
}

test('a category is multiplied, or taken off, and a blank counts nothing', () => {
  expect(column(quilts(), 'total')).toEqual([26, 26, 12])
})

test('a penalty that is typed with its minus is still taken off', () => {
  const sheet = typing(quilts(), '0.2', '-3', '-1-1')
  expect(column(sheet, 'total')).toEqual([26, 26, 12])
  expect(column(withForm(sheet, {}), 'total')).toEqual([26, 26, 12])
  expect(finishedSheet(sheet).lines[0].cells).toEqual([[25, 1, 3]])
})

test('categories in rounds add up by round, and the result keeps both', () => {
  const sheet = typing(quilts({ byRounds: true }), '1.2', 1, 2, 3)
  const [ada] = scoreSheet(finishedSheet(sheet)).sides
  expect(ada).toMatchObject({ score: 24, rounds: [26, -2], place: 1 })
  expect(ada.cells.map(String)).toEqual(['25,1,3', ',,1'])
})

describe('a tie', () => {
  const tieBreaks = ['Coins', 'Cards'].map((name, step) => ({ name, fewest: step === 1 }))
  const level = quilts({ tieBreaks })

  test('is shared until all who are in it have a figure, and nobody else is asked', () => {
    expect(column(level, 'tieBreaks')).toEqual([[0], [0], []])
    expect(column(typing(level, 'tie.0', 4), 'place')).toEqual([1, 1, 3])
    expect(column(typing(level, 'tie.0', 4, 5, 9), 'place')).toEqual([2, 1, 3])
  })

  test('goes to the next tie-break only if the first is level too', () => {
    const still = typing(level, 'tie.0', 4, 4)
    expect(column(still, 'tieBreaks')).toEqual([[0, 1], [0, 1], []])
    expect(column(typing(still, 'tie.1', 8, 9), 'place')).toEqual([1, 2, 3])
  })

  test('is settled by a category without asking', () => {
    const sheet = quilts({ tieBreaks: [{ name: 'gaps', fewest: true }] })
    expect([column(sheet, 'place'), column(sheet, 'tieBreaks').flat()]).toEqual([[2, 1, 3], []])
  })

  test('that a correction undoes leaves no figure in the result', () => {
    const parted = typing(typing(level, 'tie.0', 4, 'five'), '0.0', 99)
    expect(scoreSheet(finishedSheet(parted)).sides.flatMap((side) => side.tieBreaks ?? [])).toEqual(
      [],
    )
  })

  test('that was broken is broken the same way when its result is opened again', () => {
    const result = scoreSheet(finishedSheet(typing(level, 'tie.0', 4, 5)))
    const again = finishedSheet(reopened(sheetOf(result), result.kind))
    expect([again.decidedBy, scoreSheet(again)]).toEqual(['highest', result])
  })
})

describe('the game ends', () => {
  test('once its last round is filled in, and no other is offered', () => {
    const sheet = blank({ byRounds: true, rounds: 2 })
    expect(standingOf(inRounds(sheet, [1, 2, 3]))).toMatchObject({ ended: false, rounds: 2 })
    expect(standingOf(inRounds(sheet, [1, 2, 3], [1, 2]))).toMatchObject({
      ended: false,
      rounds: 2,
    })
    expect(standingOf(inRounds(sheet, [1, 2, 3], [1, 2, 0]))).toMatchObject({
      ended: true,
      rounds: 2,
    })
  })

  test('after the round in which the target is reached, where the lowest may win', () => {
    const sheet = after(blank({ byRounds: true, target: 100 }), {
      type: 'winner',
      winner: 'lowest',
    })
    expect(standingOf(inRounds(sheet, [90, 5, 9], [9, 0, 17])).ended).toBe(false)
    expect(standingOf(inRounds(sheet, [90, 5, 9], [10])).ended).toBe(false)
    const over = inRounds(sheet, [90, 5, 9], [10, 0, 16])
    expect([standingOf(over).ended, column(over, 'place')]).toEqual([true, [3, 1, 2]])
  })
})

describe('changing the form', () => {
  test('to totals only keeps every total', () => {
    const sheet = typing(quilts({ byRounds: true }), '1.2', 1, 2, 3)
    expect(column(withForm(sheet, {}), 'total')).toEqual([24, 22, 6])
  })

  describe('from totals to categories', () => {
    const [buttons, bonus] = QUILT
    const tieBreaks = [{ name: 'Buttons', fewest: false }]
    const parts = { categories: [bonus, buttons], tieBreaks }
    const sheet = withForm(typing(blank({}), '0.0', '60+10', 50, 9), parts)
    const mixed = typing(sheet, '0.1', '', '', 50)

    test('puts them in no category, and each counts until its line has a figure', () => {
      expect([column(sheet, 'total'), pointsCells(sheet)]).toEqual([[70, 50, 9], []])
      expect(column(mixed, 'total')).toEqual([70, 50, 50])
      expect(column(withForm(mixed, {}), 'total')).toEqual([70, 50, 50])
      expect(boardOf(mixed).lines.map(({ place }) => place)).toEqual([1, 2, 2])
    })

    test('gives a result that opens again as it was', () => {
      const result = scoreSheet(finishedSheet(mixed))
      expect(result.sides.map(({ cells }) => cells)).toEqual([undefined, undefined, [[null, 50]]])
      expect(scoreSheet(finishedSheet(reopened(sheetOf(result), result.kind)))).toEqual(result)
    })

    test('never multiplies the rounds so far', () => {
      const played = inRounds(blank({ byRounds: true }), [1, 2, 3], [4, 5, 6])
      const under = (...categories) => withForm(played, { byRounds: true, categories })
      expect(column(under(buttons, bonus), 'total')).toEqual([5, 7, 9])
      expect(() => under(bonus, buttons)).toThrow('counts once')
    })
  })

  test('moves cells with their category, and keeps them through a rename', () => {
    const [buttons, bonus, gaps] = QUILT
    const moved = withForm(quilts(), { categories: [gaps, category('New'), buttons, bonus] })
    const renamed = withForm(quilts(), { categories: [category('Coins'), bonus, gaps] })
    expect(moved.cells['p0 0.2']).toBe('20+5')
    for (const sheet of [moved, renamed]) expect(column(sheet, 'total')).toEqual([26, 26, 12])
  })

  test('is refused if it would drop a figure, as is a figure for the form before', () => {
    expect(() => withForm(quilts(), { categories: QUILT.slice(0, 2) })).toThrow('Gaps has figures')
    expect(() => typing(blank({}), '0.1', 5)).toThrow('just changed this sheet')
    expect(() => typing(blank({}), '1.0', 5)).toThrow('just changed this sheet')
  })
})

test('choosing a game sets up what nobody has chosen, and moves no figure', () => {
  const form = formOf({ categories: QUILT })
  const scoring = { sides: 'teams', winner: 'lowest', form }
  const fresh = newSheet(['Ada', 'Ben', 'Cy'])
  expect(presetFor(fresh, scoring)).toMatchObject(scoring)
  expect(presetFor(edited(fresh, { type: 'winner', winner: 'places' }), scoring).winner).toBe(
    'places',
  )
  expect(presetFor(typing(fresh, '0.0', 5), scoring)).toMatchObject({
    ...PLAIN_SCORING,
    winner: 'lowest',
  })
})

test('trying other sides, or taking somebody off, loses no figure', () => {
  const scored = typing(blank({}), '0.0', 1, 2, 3)
  const inTeams = edited(scored, { type: 'sides', sides: 'teams' })
  expect(linesOf(inTeams).map(namesOn)).toEqual([['Ada', 'Ben'], ['Cy']])
  const without = after(
    inTeams,
    { type: 'sides', sides: 'ranked' },
    { type: 'player', key: 'p1', off: true },
  )
  expect(column(without, 'total')).toEqual([1, 3])
  expect(column(edited(without, { type: 'player', key: 'p1', off: false }), 'total')).toEqual([
    1, 2, 3,
  ])
})

test('a sheet takes 30 teams, and says so to the next', () => {
  const team = (number) => ({ type: 'team', key: `t${number}`, name: `Team ${number}` })
  const quiz = after(
    newSheet(),
    { type: 'sides', sides: 'teams' },
    ...[...Array(30).keys()].map(team),
  )
  expect(linesOf(quiz)).toHaveLength(30)
  expect(() => edited(quiz, team(30))).toThrow('at most 30 teams')
})
