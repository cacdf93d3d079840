import { expect, test } from 'vitest'
import { evening, remarks } from './reading'

test('namesakes with different ids are not merged unasked', async () => {
  const rows = 'Go,17,Sam,6 / Go,18,Ben,4 / Uno,44,sam,3 / Uno,18,Ben,4'
  const read = (choices) => evening('Game,Player ID,Player,Score', rows, choices)
  expect(remarks((await read()).problems)).toEqual([
    expect.stringContaining('4: sam has another “Player ID” than on line 2.'),
  ])
  expect((await read({ ignored: ['Player ID'] })).said).toHaveLength(2)
})

test('an id that numbers the seats tells nobody apart', async () => {
  const rows = 'Go,1,Sam,6 / Go,2,Ben,4 / Uno,1,Ben,3 / Uno,2,Sam,4'
  expect((await evening('Game,Player ID,Player,Score', rows)).said).toHaveLength(2)
})

test.each(['GameID', 'Session ID'])('a %s parts two tables of one game', async (header) => {
  const rows = 'Go,7,A,6 / Go,7,B,4 / Go,8,C,9 / Go,8,D,7'
  const { said } = await evening(`Game,${header},Player,Score`, rows)
  expect(said).toEqual(['Go: A 1 (6), B 2 (4)', 'Go: C 1 (9), D 2 (7)'])
})

test('the id of a title does not join two tables', async () => {
  const rows = 'Go,7,A,6 / Go,7,B,4 / , / Go,7,C,9 / Go,7,D,7'
  const { layout } = await evening('Game,Game ID,Player,Score', rows)
  expect(layout.questions).toMatchObject([{ about: 'blankRows' }])
})
