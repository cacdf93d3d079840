import { expect, test } from 'vitest'
import { read, remarks, told } from './reading'

const [ADA, BEN, CY, ANYONE, OTHER_ADA] = [1, 2, 3, 4, 5]
const [AZUL, GOLF, HANABI] = [1, 2, 3]
const WON = { winner: true }

function exported(...plays) {
  return {
    players: ['Ada', 'Ben', 'Cy', 'Anonymous player', 'Ada'].map((name, index) => ({
      id: index + 1,
      name,
      isAnonymous: index + 1 === ANYONE,
    })),
    games: [
      { id: AZUL, name: 'Azul', highestWins: true },
      { id: GOLF, name: 'Golf', highestWins: false },
      { id: HANABI, name: 'Hanabi', highestWins: true, cooperative: true },
    ],
    plays: plays.map((play, index) => ({ uuid: `play-${index}`, ...play })),
  }
}

const seat = (playerRefId, score = null, more = {}) => ({
  playerRefId,
  score,
  rank: 0,
  winner: false,
  ...more,
})
const play = (gameRefId, playerScores, more = {}) => ({
  playDate: '2026-03-06 23:30:00',
  gameRefId,
  playerScores,
  ...more,
})
const TEAMS = [
  seat(ADA, null, { team: '0' }),
  seat(BEN, null, { team: '1', ...WON }),
  seat(CY, null, { team: '0' }),
]

test.each([
  [
    'scores may be sums',
    play(AZUL, [seat(ADA, '12+3'), seat(BEN, '20-2*3'), seat(CY, '-1,5')]),
    'Azul: Ada 1 (15), Ben 2 (14), Cy 3 (-1.5)',
  ],
  [
    'the lowest may win',
    play(GOLF, [seat(ADA, '9'), seat(BEN, '4')]),
    'Golf: Ada 2 (9), Ben 1 (4)',
  ],
  [
    'a winner beats the scores',
    play(AZUL, [seat(ADA, '9'), seat(BEN, '4', WON), seat(CY, '5')]),
    'Azul: Ada 2 (9), Ben 1 (4), Cy 3 (5)',
  ],
  [
    'with only a winner, the rest tie',
    play(AZUL, [seat(ADA), seat(BEN, '', WON), seat(CY)]),
    'Azul: Ada 2, Ben 1, Cy 2',
  ],
  [
    'ranks give places',
    play(AZUL, [seat(ADA, null, { rank: 2 }), seat(BEN, null, { rank: 1 })]),
    'Azul: Ada 2, Ben 1',
  ],
  ['teams are sides', play(AZUL, TEAMS, { usesTeams: true }), 'Azul: Ada+Cy 2, Ben 1'],
  ['teams that are turned off are not', play(AZUL, TEAMS), 'Azul: Ada 2, Ben 1, Cy 2'],
  [
    'a traitor splits a co-operative game',
    play(HANABI, TEAMS, { usesTeams: true }),
    'Hanabi: Ada+Cy 2, Ben 1',
  ],
  [
    'a group wins together',
    play(HANABI, [seat(ADA, '25', WON), seat(BEN, '25', WON)]),
    'Hanabi: Ada+Ben won (25)',
  ],
  [
    'a group lost if its outcome was entered and nobody won',
    play(HANABI, [seat(ADA), seat(BEN)], { manualWinner: true }),
    'Hanabi: Ada+Ben lost',
  ],
  [
    'or if it has a score',
    play(HANABI, [seat(ADA, '9'), seat(BEN, '9')]),
    'Hanabi: Ada+Ben lost (9)',
  ],
  [
    'the anonymous keep their places',
    play(AZUL, [seat(ANYONE, '9'), seat(ADA, '8'), seat(ANYONE, '7'), seat(BEN, '6')]),
    'Azul: Ada 2 (8), Ben 4 (6)',
  ],
  [
    'two people of one name stay two',
    play(AZUL, [seat(OTHER_ADA, '2'), seat(ADA, '1')]),
    'Azul: Ada (2) 1 (2), Ada 2 (1)',
  ],
])('%s', async (_, one, expected) => {
  expect(told(await read('results', exported(one)))).toEqual([`2026-03-06 ${expected}`])
})

test.each([
  [play(AZUL, [seat(ADA, '2'), seat(BEN, '1')], { ignored: true }), 'marked to be ignored'],
  [play(AZUL, [seat(ADA), seat(BEN)]), 'no winner'],
  [play(AZUL, [seat(ADA, '0', { rank: 1 }), seat(BEN, '0', { rank: 1 })]), 'no winner'],
  [play(AZUL, [seat(ADA, '2'), seat(BEN)]), 'no score for Ben'],
  [play(HANABI, [seat(ADA, '2', WON)]), 'Ada is the only player'],
  [play(AZUL, []), 'no players'],
  [play(AZUL, [seat(ADA, 'abc'), seat(BEN, '1')]), '“abc” is not a score'],
  [play(AZUL, [seat(ADA, '2'), seat(ANYONE, '1')]), 'Too few of its players have names'],
])('play %# is left out, and reported', async (one, reason) => {
  const { results, problems, skipped } = await read('results', exported(one))
  expect([...results, ...problems]).toEqual([])
  expect(remarks(skipped)).toEqual([expect.stringMatching(`^1: \\w+ on 2026-03-06: .*${reason}`)])
})

test.each([
  [play(AZUL, [seat(ADA, '2'), seat(99, '1')]), 'Player 99'],
  [play(99, TEAMS), 'Game 99'],
  [play(AZUL, TEAMS, { playDate: '2026-02-31 10:00:00' }), 'not a day in the calendar'],
  [{ gameRefId: AZUL }, '“play date” is missing'],
])('play %# is a problem', async (one, fault) => {
  const { problems } = await read('results', exported(play(AZUL, TEAMS), one))
  expect(problems).toEqual([{ line: 2, message: expect.stringContaining(fault) }])
})

test.each([
  [AZUL, 0, 'Ada 1 (9), Ben 2 (4)'],
  [GOLF, 1, 'Ada 1 (9), Ben 2 (4)'],
  [HANABI, 1, 'Ada 1 (9), Ben 2 (4)'],
  [AZUL, 2, 'Ada 2 (9), Ben 1 (4)'],
  [AZUL, 3, undefined],
  [AZUL, 4, 'Ada+Ben lost (13)'],
  [AZUL, 5, 'Ada+Ben lost (13)'],
  [AZUL, 6, 'Ada+Ben lost'],
  [GOLF, 99, 'Ada 2 (9), Ben 1 (4)'],
])('game %i, played with scoringSetting %i, gives %s', async (game, scoringSetting, expected) => {
  const one = play(game, [seat(ADA, '9'), seat(BEN, '4')], { scoringSetting })
  expect(told(await read('results', exported(one)))[0]?.split(': ')[1]).toBe(expected)
})

test.each([
  ['6.', 6],
  ['.5', 0.5],
  ['6.+.5', 6.5],
  ['-.5*4.', -2],
  ['6,', 6],
  ['12+3=', 15],
  ['7*', 7],
  ['(1+2)*(3-5)', -6],
  ['10-(2-5)', 13],
])('the score %s is %d', async (typed, score) => {
  const { results } = await read(
    'results',
    exported(play(AZUL, [seat(ADA, typed), seat(BEN, '1')])),
  )
  expect(results[0].sides[0].score).toBe(score)
})

test('plays are put in order of play, and keep their ids', async () => {
  const file = exported(play(AZUL, TEAMS), play(GOLF, TEAMS, { playDate: '2026-03-06 09:00:00' }))
  expect((await read('results', file)).results).toMatchObject([
    { sourceId: 'play-1', line: 2, lowestWins: false },
    { sourceId: 'play-0', line: 1 },
  ])
})

test('a long title loses its middle, and does not stop the import', async () => {
  const file = exported(play(AZUL, TEAMS))
  file.games[0].name = 'The Lighthouse Keeper’s Casebook: The Drowned Bell & Other Strange Tales'
  const [{ game }] = (await read('results', file)).results
  expect(game).toBe('The Lighthouse Keeper’s Casebook: The … Strange Tales')
})

test('its players are everyone who is not anonymous', async () => {
  expect((await read('players', exported())).names).toEqual(['Ada', 'Ben', 'Cy', 'Ada (2)'])
})

test.each([null, '', '0'])(
  'a group with no winner and the score %j is not ranked',
  async (score) => {
    const reading = await read(
      'results',
      exported(play(HANABI, [seat(ADA, score), seat(BEN, score)])),
    )
    expect(told(reading)).toEqual([])
    expect(remarks(reading.skipped)).toEqual([
      expect.stringContaining('whether the group won or lost'),
    ])
  },
)
