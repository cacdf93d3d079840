import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { placesOf } from '@shared/engine/result'
import { PENALTIES, withPenalties } from '@shared/league/penalties'
import { scoreSheet } from '@shared/league/score-sheet'
import { PLAIN_FORM } from '@shared/score-sheets/form'

const NAMES = ['Ann', 'Bo', 'Cy', 'Di']
const played = (decidedBy, lines, form) =>
  scoreSheet({
    game: 'Go',
    decidedBy,
    form,
    lines: lines.map((line, at) => ({
      players: [NAMES[at]],
      ...(typeof line === 'number' ? { score: line } : line),
    })),
  })
const off = (playerId, points) => ({ playerId, penalty: 'score', points })
const loss = (playerId, penalty = 'game-loss') => ({ playerId, penalty, points: 0 })
const finishes = ({ sides }) => sides.map(({ place, score }) => `${place}: ${score}`).join(', ')
const placed = (...pairs) =>
  played(
    'places',
    pairs.map(([place, score]) => ({ place, score })),
  )

test.each([
  [
    'points off move a player down',
    played('highest', [9, 8, 2]),
    [off('Ann', 2)],
    '2: 7, 1: 8, 3: 2',
  ],
  ['they are added where the lowest wins', played('lowest', [3, 4]), [off('Ann', 2)], '2: 5, 1: 4'],
  ['they can make a tie', played('highest', [9, 8, 2]), [off('Ann', 1)], '1: 8, 1: 8, 3: 2'],
  [
    'two rulings add up',
    played('highest', [1, 0.7]),
    [off('Ann', 0.1), off('Ann', 0.2)],
    '1: 0.7, 1: 0.7',
  ],
  [
    'a tie that was broken by hand stays broken',
    placed([1, 9], [3, 8], [2, 8]),
    [off('Ann', 5)],
    '3: 4, 2: 8, 1: 8',
  ],
  [
    'places that never followed the scores stay',
    placed([1, 5], [2, 9], [3, 4]),
    [off('Ann', 3)],
    '1: 2, 2: 9, 3: 4',
  ],
  [
    'a loss is last, and keeps its score',
    played('highest', [9, 8, 2]),
    [loss('Ann')],
    '3: 9, 1: 8, 2: 2',
  ],
  [
    'a loss is behind somebody who was level in last',
    played('highest', [9, 2, 2]),
    [loss('Bo')],
    '1: 9, 3: 2, 2: 2',
  ],
  [
    'two losers share last',
    played('highest', [9, 8, 2]),
    [loss('Ann'), loss('Bo', 'match-loss')],
    '2: 9, 2: 8, 1: 2',
  ],
  ['if all lose, nobody wins', played('highest', [9, 8]), [loss('Ann'), loss('Bo')], '2: 9, 2: 8'],
  ['a warning changes nothing', played('highest', [9, 8]), [loss('Ann', 'warning')], '1: 9, 2: 8'],
])('%s', (_, result, penalties, expected) => {
  expect(finishes(withPenalties(result, penalties))).toBe(expected)
})

test('a tie that points off make goes to the sheet’s own tie-break', () => {
  const categories = ['Birds', 'Eggs'].map((name) => ({ name, times: 1 }))
  const form = { ...PLAIN_FORM, categories, tieBreaks: [{ name: 'Eggs', fewest: false }] }
  const result = played('highest', [{ cells: [[9, 1]] }, { cells: [[5, 3]] }], form)
  expect(finishes(withPenalties(result, [off('Ann', 2)]))).toBe('2: 8, 1: 8')
})

test('a team shares its player’s loss, also where sides only win or lose', () => {
  const side = (outcome, ...names) => {
    return {
      players: names.map((who) => ({ who, rated: true })),
      score: null,
      place: null,
      outcome,
    }
  }
  const teams = { kind: 'teams', sides: [side('won', 'Ann', 'Bo'), side('lost', 'Cy', 'Di')] }
  expect(withPenalties(teams, [loss('Bo')]).sides).toEqual([
    side('lost', 'Ann', 'Bo'),
    side('won', 'Cy', 'Di'),
  ])
  const together = { kind: 'co-operative', sides: [side('won', 'Ann', 'Bo')] }
  expect(withPenalties(together, [loss('Bo')]).sides).toEqual([side('lost', 'Ann', 'Bo')])
})

test('the order of rulings never matters, places stay sound, and nobody else is set back', () => {
  const scores = fc.array(fc.integer({ min: -3, max: 6 }), { minLength: 2, maxLength: 4 })
  const ruling = fc.record({
    playerId: fc.constantFrom('Ann', 'Cy'),
    penalty: fc.constantFrom(...PENALTIES),
    points: fc.integer({ min: 1, max: 5 }),
  })
  const way = fc.constantFrom('highest', 'lowest')
  const holds = (figures, decidedBy, rulings) => {
    const typed = played(decidedBy, figures)
    const { sides } = withPenalties(typed, rulings)
    expect(withPenalties(typed, rulings.toReversed()).sides).toEqual(sides)
    expect(sides.map(({ place }) => place)).toEqual(placesOf(sides.map(({ place }) => -place)))
    expect(sides[1].score).toBe(figures[1])
    expect(sides[1].place).toBeLessThanOrEqual(typed.sides[1].place)
  }
  fc.assert(fc.property(scores, way, fc.array(ruling, { maxLength: 4 }), holds), { seed: 17 })
})
