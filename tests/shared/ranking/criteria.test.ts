import { describe, expect, test } from 'vitest'
import { criteria, PRESETS } from '@shared/ranking/presets'
import { howItIsDecided, whyAhead } from '@shared/ranking/wording'
import { order, ranked, tableOf, valuesOf } from './sheets'

/* Every figure here is worked out by hand. */

const TABLES = ['Ada 10, Ben 8, Cy 8, Di 4', 'Ben 12, Ada 6, Cy 4']
/** Ada has 2½ points, Ben and Cy 1½, and Di ½. */
const PAIRS = [
  ...['Ada 5, Ben 3', 'Cy 4, Di 4'],
  ...['Ada 2, Cy 2', 'Ben 6, Di 1'],
  ...['Ada 3, Di 0', 'Ben 1, Cy 1'],
]
/** Of four rounds, Ada wins two and has a bye. Ben wins one of the two that he plays. */
const MATCHES = [
  'Ada 2, Ben 1',
  'Ada 2, Cy 0',
  'Ada',
  'Ben 2, Cy 1 | drawn 1',
  'Ada 1, Di 1 | drawn 1',
]

test.each([
  ['match-points', 'close-call', TABLES, { Ada: 1.5, Ben: 1.5, Cy: 0.5, Di: 0 }],
  ['match-points', 'pods', ['Ada 1, Ben 1, Cy 0', 'Cy 1, Ada 0, Ben 0'], { Ada: 1, Ben: 1, Cy: 5 }],
  ['wins', 'catan', [...TABLES, 'Cy 9, Di 9, Ada 2', 'Ben'], { Ada: 1, Ben: 2, Cy: 1, Di: 1 }],
  ['second-places', 'catan', TABLES, { Ada: 1, Ben: 1, Cy: 1, Di: 0 }],
  ['third-places', 'catan', TABLES, { Ada: 0, Ben: 0, Cy: 1, Di: 0 }],
  ['total-score', 'close-call', TABLES, { Ada: 16, Ben: 20, Cy: 12, Di: 4 }],
  ['total-score', 'catan', TABLES, { Ada: 16, Ben: 18, Cy: 12, Di: 4 }],
  // 10/30 + 6/20 × ¾, with Ben's 12 capped at 10.
  ['share-of-score', 'catan', TABLES, { Ada: 0.558333, Ben: 0.641667, Cy: 0.416667, Di: 0.133333 }],
  ['share-of-score', 'catan', ['Ada 0, Ben 0, Cy 0'], { Ada: 0.25, Ben: 0.25, Cy: 0.25 }],
  ['average-share', 'catan', TABLES, { Ada: 0.279167, Ben: 0.320833, Cy: 0.208333, Di: 0.133333 }],
  ['score-difference', 'carcassonne', [...PAIRS, 'Di'], { Ada: 5, Ben: 3, Cy: 0, Di: -8 }],
  ['score-difference', 'carcassonne', ['Ada 5, Ben 3 | lowest'], { Ada: -2, Ben: 2 }],
  ['opponents-strength', 'chess', PAIRS, { Ada: 0.388889, Ben: 0.5, Cy: 0.5, Di: 0.611111 }],
  [{ kind: 'buchholz', withoutWorst: 0 }, 'chess', PAIRS, { Ada: 3.5, Ben: 4.5, Cy: 4.5, Di: 5.5 }],
  [{ kind: 'buchholz', withoutWorst: 1 }, 'chess', PAIRS, { Ada: 3, Ben: 4, Cy: 4, Di: 4 }],
  ['sonneborn-berger', 'chess', PAIRS, { Ada: 2.75, Ben: 1.25, Cy: 2.25, Di: 0.75 }],
  // Match rates: Ada 10/12, Ben 3/6, and Cy and Di at the floor of ⅓.
  [
    'opponents-match-rate',
    'card-game',
    MATCHES,
    { Ada: 0.388889, Ben: 0.583333, Cy: 0.666667, Di: 0.833333 },
  ],
  // Ada (3 × 7 + 1) / (3 × 10), Ben (3 × 3 + 1) / (3 × 7), Di (3 + 1) / 9, and Cy 4/18 is below the floor.
  ['game-rate', 'card-game', MATCHES, { Ada: 0.733333, Ben: 0.47619, Cy: 0.333333, Di: 0.444444 }],
  [
    'opponents-game-rate',
    'card-game',
    MATCHES,
    { Ada: 0.417989, Ben: 0.533333, Cy: 0.604762, Di: 0.733333 },
  ],
])('%j under %s: case %#', (criterion, rules, tables, expected) => {
  expect(valuesOf(criterion, rules, tables)).toEqual(expected)
})

test('points by place follow the size of the table, and a tie shares the places that it covers', () => {
  const matchPoints = {
    kind: 'places',
    points: [10, 6, 3, 1],
    bySize: [{ size: 3, points: [8, 4] }],
  }
  const rows = ranked({ ...PRESETS.pods, matchPoints }, [...TABLES, 'Di'])
  expect(rows.map(({ who, values }) => `${who} ${values[0]}`)).toEqual([
    'Ada 14',
    'Ben 12.5',
    'Di 11',
    'Cy 4.5',
  ])
})

test('head-to-head is among all who are level, so that a cycle stays a tie', () => {
  const rules = { ...PRESETS.chess, criteria: criteria('match-points', 'head-to-head') }
  const cycle = ['Ada 1, Ben 0', 'Ben 1, Cy 0', 'Cy 1, Ada 0']
  expect(order(ranked(rules, cycle))).toBe('1 Ada, 1 Ben, 1 Cy')
  const rows = ranked(rules, [...cycle, 'Cy 1, Di 0'])
  expect(order(rows)).toBe('1 Cy, 2 Ada, 3 Ben, 4 Di')
  expect(rows.map(({ values }) => values[1])).toEqual([null, 1, -1, null])
})

test('scores turn round where the lowest wins, and a cap does not change who won', () => {
  const byScore = (kind) => ({ ...PRESETS['close-call'], criteria: criteria(kind) })
  for (const kind of ['total-score', 'share-of-score', 'average-share']) {
    expect(order(ranked(byScore(kind), ['Ada 9, Ben 2, Cy 5 | lowest']))).toBe('1 Ben, 2 Cy, 3 Ada')
  }
  expect(order(ranked('catan', ['Ada 10, Ben 11, Cy 3']))).toBe('1 Ben, 2 Ada, 3 Cy')
})

describe('a bye', () => {
  test('under carcassonne is an opponent with nothing, who is the one left out', () => {
    const buchholz = { kind: 'buchholz', withoutWorst: 1 }
    const tables = ['Ada', 'Ben 1, Cy 0', 'Ada 1, Ben 0']
    expect(valuesOf(buchholz, 'carcassonne', tables).Ada).toBe(1)
    expect(valuesOf(buchholz, 'chess', tables).Ada).toBe(0)
  })

  test('under pods is a win against three at 0.2', () => {
    const tables = ['Ada', 'Ben 1, Ada 0, Cy 0']
    expect(valuesOf('match-points', 'pods', tables).Ada).toBe(5)
    expect(valuesOf('opponents-match-rate', 'pods', tables).Ada).toBe(0.36)
  })
})

test('a forfeit is a round lost and brings no opponent, and a missed round is nothing', () => {
  const rateOfBen = (status) =>
    valuesOf('opponents-match-rate', 'card-game', ['Ben 2, Cy 0', `Ada, Ben ${status}`])
  expect(rateOfBen('forfeit')).toMatchObject({ Cy: 0.5, Ada: 0 })
  expect(rateOfBen('absent')).toMatchObject({ Cy: 1, Ada: 0 })
  expect(valuesOf('match-points', 'close-call', ['Ada 3, Ben 2, Cy forfeit'])).toEqual({
    Ada: 1,
    Ben: 0.5,
    Cy: 0,
  })
})

test('a penalty comes off the first criterion alone, a leaver follows their equals, and the disqualified are last', () => {
  const note = (text, more) => [{ ...tableOf(text).seats[0], ...more }]
  const penalised = ranked('chess', PAIRS, note('Ada', { penalty: 2 }))
  expect(order(penalised)).toBe('1 Cy, 2 Ben, 3 Di, 4 Ada')
  expect(penalised[0].values).toEqual([1.5, 4, 2.25, 3])
  expect(order(ranked('chess', PAIRS, note('Cy withdrawn')))).toBe('1 Ada, 2 Ben, 3 Cy, 4 Di')
  expect(order(ranked('chess', PAIRS, note('Ada disqualified')))).toBe('1 Cy, 2 Ben, 3 Di, 4 Ada')
})

test('under catan, two wins come ahead of three second places', () => {
  const tables = [
    'Ada 10, Ben 9, Cy 5, Di 4',
    'Ada 10, Ben 9, Di 5, Cy 4',
    'Cy 10, Ben 9, Di 5, Ada 2',
  ]
  expect(order(ranked('catan', tables))).toBe('1 Ada, 2 Cy, 3 Ben, 4 Di')
})

test('any two neighbours are told apart by a criterion and both its values', () => {
  const rows = ranked('card-game', ['Ada 2, Ben 1', 'Cy', 'Ada 1, Cy 1', 'Ben'])
  const [cy, ada, ben] = rows.map((row) => ({ ...row, name: row.who }))
  const applied = PRESETS['card-game'].criteria
  expect(whyAhead(cy, ada, applied)).toBe(
    'Cy is ahead of Ada on opponents’ match rate: 66.7% to 58.3%. They are level on points.',
  )
  expect(whyAhead(ada, ben, applied)).toBe('Ada is ahead of Ben on points: 4 to 3.')
})

test('a rule set says in a sentence how it ranks', () => {
  expect(howItIsDecided(PRESETS.carcassonne, PRESETS.carcassonne.criteria)).toBe(
    'Ranked by points (1 for a win and 0.5 for a draw), then Buchholz without the worst, then score difference.',
  )
})
