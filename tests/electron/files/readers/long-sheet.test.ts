import { describe, expect, test } from 'vitest'
import { evening, HEADER, read, remarks, results, told } from './reading'

describe('places', () => {
  test.each([
    ['places beat scores, which are kept', 'Go,A,9,2 / Go,B,1,1', 'Go: A 2 (9), B 1 (1)'],
    [
      'scores rank where there are no places',
      'Go,A,5, / Go,B,9, / Go,C,9,',
      'Go: A 3 (5), B 1 (9), C 1 (9)',
    ],
    ['a tie uses up a place', 'Go,A,,1 / Go,B,,1 / Go,C,,2', 'Go: A 1, B 1, C 3'],
    ['scores fill in places that agree with them', 'Go,A,9,1 / Go,B,5,', 'Go: A 1 (9), B 2 (5)'],
    [
      'someone may be called Total',
      'Go,A,1, / Go,B,2, / Go,Total,3,',
      'Go: A 3 (1), B 2 (2), Total 1 (3)',
    ],
    [
      'our own games are known by their titles',
      'DREAM,A,2, / Dream,B,1,',
      'dream: A 1 (2), B 2 (1)',
    ],
  ])('%s', async (_, rows, expected) => {
    expect((await evening('game,player,score,place', rows)).said).toEqual([expected])
  })

  test.each([
    ['Go,A,5,1', 'A is the only player.'],
    ['Go,A,5, / Go,B,,', 'There is no score for B.'],
    ['Go,A,,1 / Go,B,,', 'There is no place for B.'],
    ['Go,A,1,1 / Go,B,9,', 'There is no place for B.'],
    ['Go,A,,2 / Go,B,,3', 'Nobody has first place.'],
    ['Go,A,, / Go,B,,', 'There is no winner, and no scores or places to rank by.'],
  ])('%s is left out: %s', async (rows, message) => {
    expect(await evening('game,player,score,place', rows)).toMatchObject({
      results: [],
      names: [],
      problems: [],
      skipped: [{ line: 2, message }],
    })
  })

  test.each([
    [undefined, 'Go: A 2 (1), B 1 (2)', false],
    ['lowest', 'Go: A 1 (1), B 2 (2)', true],
    ['places', 'Go: A 1, B 2', false],
  ])('the host may say that the numbers are %s', async (numbers, expected, lowestWins) => {
    expect(await evening('game,player,score', 'Go,A,1 / Go,B,2', { numbers })).toMatchObject({
      said: [expected],
      results: [{ lowestWins }],
      layout: { rankedByNumbers: true },
    })
  })

  test('a column of winners puts them first', async () => {
    const { said } = await evening('game,player,won', 'Go,A,no / Go,B,yes / Go,C,')
    expect(said).toEqual(['Go: A 2, B 1, C 2'])
  })
})

describe('teams', () => {
  const teams = (rows) => evening('game,player,team,score,place', rows)

  test.each([
    [
      'a team’s score may be written once',
      'Go,A,red,5, / Go,B,blue,7, / Go,C,Red,, / Go,D,blue,7,',
      'Go: A+C 2 (5), B+D 1 (7)',
    ],
    [
      'team-mates’ own scores add up',
      'Go,A,x,5, / Go,B,x,5, / Go,C,y,8, / Go,D,y,1,',
      'Go: A+B 1 (10), C+D 2 (9)',
    ],
  ])('%s', async (_, rows, expected) => {
    expect(await teams(rows)).toMatchObject({ said: [expected], results: [{ kind: 'teams' }] })
  })

  test('team-mates with different places are a problem', async () => {
    const { problems } = await teams('Go,A,x,,1 / Go,B,x,,2 / Go,C,y,,3')
    expect(remarks(problems)).toEqual(['2: A and B are one team, but do not have the same place.'])
  })
})

describe('which rows are one match', () => {
  const namesIn = ({ results }) =>
    results.map(({ sides }) => sides.map(({ players }) => players[0].who).join('')).join(' ')

  test.each([
    [
      'a name that comes again starts the next',
      'score',
      'Go,A,1 / Go,B,2 / Go,C,3 / Go,B,1 / Go,A,2',
      'ABC BA',
    ],
    [
      'so does another game, in the file’s order',
      'score',
      'Uno,A,1 / Uno,B,2 / Go,C,1 / Go,D,2 / Uno,E,1 / Uno,A,2',
      'AB CD EA',
    ],
    ['a title that heads its rows starts one', 'score', 'Go,A,1 / ,B,2 / Go,C,1 / ,D,2', 'AB CD'],
    ['rows may be sorted by name', 'score', 'Go,A,1 / Uno,A,2 / Go,B,2 / Uno,B,1', 'AB AB'],
    [
      'places can confirm a split',
      'place',
      'Go,A,1 / Go,B,2 / Go,C,3 / Go,D,4 / Go,A,2 / Go,B,1',
      'ABCD AB',
    ],
    [
      'a table may play a game twice',
      'score,table',
      'Go,A,1,1 / Go,B,2,1 / Go,C,1,2 / Go,D,2,2 / Go,B,1,1 / Go,A,2,1',
      'AB BA CD',
    ],
    [
      'times part and order them',
      'score,time',
      'Go,A,1,9pm / Go,B,2,9pm / Go,C,1,19:00 / Go,D,2,19:00',
      'CD AB',
    ],
    [
      'rounds come before tables',
      'score,table,round',
      'Go,A,1,1,2 / Go,B,2,1,2 / Go,C,1,1,1 / Go,D,2,1,1',
      'CD AB',
    ],
  ])('%s', async (_, columns, rows, expected) => {
    const reading = await evening(`game,player,${columns}`, rows)
    expect(reading.problems).toEqual([])
    expect(namesIn(reading)).toBe(expected)
  })

  test.each([
    ['a row typed twice', 'score', 'Go,A,1 / Go,B,2 / Go,B,2'],
    ['two tables run together', 'place', 'Go,A,1 / Go,B,2 / Go,C,1 / Go,D,2'],
    ['a newcomer who won the second game', 'place', 'Go,A,1 / Go,B,2 / Go,C,1 / Go,A,2 / Go,B,3'],
    [
      'a newcomer who may be in either game',
      'score',
      'Go,A,1 / Go,B,2 / Go,C,3 / Go,D,4 / Go,A,2 / Go,B,1',
    ],
    [
      'one game on both sides of another',
      'score',
      'Go,A,1 / Go,B,2 / Uno,A,1 / Uno,B,2 / Go,C,1 / Go,D,2',
    ],
  ])('%s is not guessed at', async (_, columns, rows) => {
    const { problems } = await evening(`game,player,${columns}`, rows)
    expect(remarks(problems)).toEqual([expect.stringMatching(/^2: .*table column/)])
  })
})

describe('columns', () => {
  test('what is missing is named, and the host can say where it is', async () => {
    const text = 'Kiedy,Gra,Player,Score\n2026-03-06,Go,A,2\n2026-03-06,Go,B,1'
    const { problems, layout } = await results(text)
    expect(problems[0].message).toContain('No column was found for the date.')
    expect(layout.columns.map(({ role }) => role)).toEqual(['ignore', 'ignore', 'player', 'score'])
    const mapped = await read('results', text, { roles: ['date', 'game', 'player', 'score'] })
    expect(told(mapped)).toEqual(['2026-03-06 Go: A 1 (2), B 2 (1)'])
  })

  test('two columns cannot both be the score', async () => {
    const roles = ['date', 'game', 'score', 'player', 'score']
    const { problems } = await read('results', HEADER, { roles })
    expect(problems[0].message).toContain('Columns C and E')
  })

  test('a place may be a venue, a time a duration and a kind a genre', async () => {
    const header = 'game,player,score,place,time,kind,rounds'
    const { layout } = await evening(
      header,
      'Go,A,2,Café,45,abstract,3 / Go,B,1,Café,45,abstract,3',
    )
    expect(layout.columns.slice(4).map(({ role }) => role)).toEqual(Array(4).fill('ignore'))
  })

  test('standings are refused as results', async () => {
    const standings = results('place,name,played,wins,points,rating', '1,Ada,1,1,5,27')
    await expect(standings).rejects.toThrow('These are standings')
  })
})

test('no column of results can be marked as a deck’s fact', async () => {
  const { layout } = await results('date,player,score', '2026-03-06,Ada,1', '2026-03-06,Ben,2')
  expect(layout.roles).toContain('score')
  expect(layout.roles).not.toContain('fact')
})
