import { expect, test } from 'vitest'
import { evening } from './reading'

test.each([
  ['the library', 'Hearts,1,2,3,', {}, true],
  ['another of its spellings', 'Take 5,1,2,3,', {}, true],
  ['nothing, for a game that it does not know', 'Skat,1,2,3,', {}, false],
  ['the host', 'Hearts,1,2,3,', { numbers: 'highest' }, false],
  ['the sheet’s winner', 'Hearts,1,2,3,Cy', {}, false],
  ['the sheet’s other winners', 'Hearts,1,2,3, / Hearts,4,5,6,Cy', {}, false],
])('which end wins is said by %s', async (_, rows, choices, isLowest) => {
  const { results, layout } = await evening('Game,Ada,Ben,Cy,Winner', rows, choices)
  expect(results[0].sides.map(({ place }) => place)).toEqual(isLowest ? [1, 2, 3] : [3, 2, 1])
  expect(layout.lowestWins).toEqual(isLowest ? [results[0].game] : [])
})

test.each([
  ['Player,Score,Place', 'Hearts,Ada,9,1 / Hearts,Ben,2,2', 'Ada 1 (9), Ben 2 (2)'],
  ['Home,Away,Result', 'Hearts,Ada,Ben,1-0', 'Ada 1 (1), Ben 2 (0)'],
])('%s over %s says who won, whatever the library does', async (headings, rows, expected) => {
  expect(await evening(`Game,${headings}`, rows)).toMatchObject({
    said: [`Hearts: ${expected}`],
    results: [{ lowestWins: false }],
  })
})

test('a level pair at a co-operative game won together, unless the host says that they tied', async () => {
  const read = (choices) => evening('Game,A,B,Winner', 'Hanabi,25,25,Both', choices)
  expect(await read()).toMatchObject({ said: ['Hanabi: A+B won (25)'], layout: { questions: [] } })
  expect((await read({ tied: ['Hanabi'] })).said).toEqual(['Hanabi: A 1 (25), B 1 (25)'])
})
