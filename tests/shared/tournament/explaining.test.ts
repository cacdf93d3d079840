import { expect, test } from 'vitest'
import { criteria, PRESETS } from '@shared/ranking/presets'
import { valueInWords } from '@shared/ranking/wording'
import { decidingColumns, howItIsWon, whyAheadInRounds } from '@shared/tournament/explaining'
import { double, heats, roundRobin, single, swiss } from './event'

test.each([
  [
    swiss(4, 3, { size: 4, format: heats(4, 2) }),
    'catan',
    'The best 4 after 3 rounds, by wins, then total score, then share of score, then second places, then third places, go on to one final, and its winner takes the title.',
  ],
  [
    roundRobin(),
    'chess',
    'The winner is whoever leads once all have met, by points (1 for a win and 0.5 for a draw), then Sonneborn-Berger, then wins.',
  ],
  [
    swiss(2, 4, { size: 8, format: single() }),
    'pods',
    'The best 8 after 4 rounds, by points (5 for a win and 1 for a draw), then opponents’ match rate, go on to a knockout: one loss puts you out, and the winner of the final takes the title.',
  ],
  [
    { kind: 'round-robin', groups: 2, cut: { size: 4, format: single() } },
    'pods',
    'The best 2 in each group, by points (5 for a win and 1 for a draw), then opponents’ match rate, go on to a knockout: one loss puts you out, and the winner of the final takes the title.',
  ],
  [
    double(),
    'chess',
    'It is a knockout: two losses put you out, and the winner of the final takes the title.',
  ],
])('set-up says how it is won: %#', (format, id, sentence) => {
  expect(howItIsWon({ format, rules: PRESETS[id] })).toBe(sentence)
})

const setup = { format: swiss(4, 3), rules: PRESETS.catan }
const standings = [
  { entrant: 0, values: [2, 28, 0.9, 1, 0], behindOn: null },
  { entrant: 1, values: [2, 26, 0.8, 0, 0], behindOn: 1 },
  { entrant: 2, values: [2, 26, 0.8, 0, 0], behindOn: null },
  { entrant: 3, values: [2, 26, 0.8, 0, 0], behindOn: 'disqualified' },
]
const entrants = ['Ada', 'Ben', 'Cy', 'Di'].map((name) => ({ name }))
const why = (above, below) => whyAheadInRounds({ setup, entrants, standings }, above, below)

test('two who are not neighbours are parted by the first criterion that parts any between them', () => {
  expect(why(0, 2)).toBe('Ada is ahead of Cy on total score: 28 to 26. They are level on wins.')
  expect(why(1, 2)).toBe('Ben and Cy are level on everything, and share a place.')
})

test('the answer does not tell of a disqualification', () => {
  expect(why(2, 3)).toBe('Cy is ahead because Di is no longer playing.')
})

test('where room is short, the columns that part somebody are kept', () => {
  const shown = decidingColumns(setup, [{ behindOn: null }, { behindOn: 4 }], 3)
  expect(shown.map(({ index }) => index)).toEqual([0, 1, 4])
})

test('a podium’s note suits its criterion', () => {
  const [wins, points, total] = criteria('wins', 'match-points', 'total-score')
  expect([valueInWords(wins, 1), valueInWords(points, 2.5), valueInWords(total, 28)]).toEqual([
    '1 win',
    '2.5 points',
    'Total score: 28',
  ])
})
