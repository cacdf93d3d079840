import { expect, test } from 'vitest'
import { z } from 'zod'
import { parseOrRefuse } from '@shared/base/refusal'
import { findGame } from '@shared/games/registry'

const sheet = z.strictObject({
  turnSeconds: z.int().min(5).max(600).optional(),
  lines: z
    .array(z.object({ score: z.number() }))
    .max(2)
    .optional(),
  wins: z.enum(['highest', 'lowest']).optional(),
  people: z.int().max(9, 'A group can have at most 9 people.').optional(),
})

test.each([
  [{ turnSeconds: 'soon' }, 'The sheet is not valid: “turn seconds” must be a number.'],
  [{ turnSeconds: 7.5 }, 'The sheet is not valid: “turn seconds” must be a whole number.'],
  [{ turnSeconds: 1 }, 'The sheet is not valid: “turn seconds” must be at least 5.'],
  [{ turnSeconds: 601 }, 'The sheet is not valid: “turn seconds” must be at most 600.'],
  [{ lines: [{}] }, 'The sheet is not valid: “score” in item 1 of “lines” is missing.'],
  [
    { lines: Array(3).fill({ score: 1 }) },
    'The sheet is not valid: “lines” can have at most 2 items.',
  ],
  [{ wins: 'all' }, 'The sheet is not valid: “wins” must be “highest” or “lowest”.'],
  [{ winz: 1 }, 'The sheet has “winz”, which Close Call does not know.'],
  [{ people: 10 }, 'A group can have at most 9 people.'],
  [null, 'The sheet is not in a form that Close Call reads.'],
])('%j is refused in plain words', (input, message) => {
  expect(() => parseOrRefuse(sheet, input, 'The sheet')).toThrow(message)
})

test.each([
  ['call-me', 'move', (n) => ({ type: 'count-cards', cards: [n], keys: [0] }), 'A count'],
  ['call-me', 'options', (n) => ({ cardCounts: { safe: n } }), 'The number of each card'],
  ['call-me', 'options', (n) => ({ scenario: { kind: 'sets', sets: n } }), 'The number of sets'],
  [
    'call-me',
    'options',
    (n) => ({ scenario: { kind: 'rounds', rounds: n } }),
    'The number of rounds',
  ],
  [
    'call-me',
    'options',
    (n) => ({ scenario: { kind: 'points', target: n } }),
    'The points to reach',
  ],
  [
    'dream',
    'move',
    (n) => ({ type: 'adjust-score', seat: 0, points: n, reason: 'Style' }),
    'An adjustment',
  ],
])('a number typed into %s’s %s is refused by its own name', (game, part, holding, name) => {
  for (const typed of ['', null, 1.5, -100, 1e21]) {
    expect(() => parseOrRefuse(findGame(game)[part], holding(typed), 'It')).toThrow(
      new RegExp(`^${name} must be a whole number, (from -?\\d+ to \\d+|1 or more)\\.$`),
    )
  }
})
