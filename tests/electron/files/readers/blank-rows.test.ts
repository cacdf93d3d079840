import { expect, test } from 'vitest'
import { evening, read, workbook } from './reading'

const tablesIn = ({ results }) =>
  results
    .map(({ sides }) => sides.flatMap(({ players }) => players.map(({ who }) => who)).join(''))
    .join(' ')

test.each([
  ['a blank row', ''],
  ['a row of commas', ',,'],
  ['a subtotal', 'Total,,3'],
])('%s between two tables of scores is asked about', async (_, gap) => {
  const rows = `Go,A,2 / Go,B,1 / ${gap} / Go,C,4 / Go,D,3`
  const readAs = (blankRows) => evening('Game,Player,Score', rows, { blankRows })
  expect((await readAs()).layout.questions).toEqual([{ about: 'blankRows', line: 5 }])
  expect(tablesIn(await readAs('split'))).toBe('AB CD')
  expect(tablesIn(await readAs('join'))).toBe('ABCD')
})

test('so is a workbook’s', async () => {
  const row = (name, score) => ['2026-03-06', name, score]
  const rows = [
    ['Date', 'Player', 'Score'],
    row('A', 2),
    row('B', 1),
    [''],
    row('C', 4),
    row('D', 3),
  ]
  const { layout } = await read('results', await workbook({ League: rows }))
  expect(layout.questions).toEqual([{ about: 'blankRows', line: 5 }])
})

test.each([
  ['each has its own places', 'Place', 'Go,A,1 / Go,B,2 /  / Go,C,1 / Go,D,2', 'AB CD'],
  ['each has its own winner', 'Won', 'Go,A,y / Go,B,n /  / Go,C,n / Go,D,y', 'AB CD'],
  ['a name comes again', 'Score', 'Go,A,1 / Go,B,2 /  / Go,B,1 / Go,C,2', 'AB BC'],
  [
    'a blank row follows every match',
    'Score',
    'Go,A,1 / Go,B,2 /  / Go,C,1 / Go,D,2 /  / Uno,A,1 / Uno,C,2 /  / Set,B,1 / Set,D,2',
    'AB CD AC BD',
  ],
  ['the places run on', 'Place', 'Go,A,1 / Go,B,2 /  / Go,C,3 / Go,D,4', 'ABCD'],
  ['one player is no table', 'Score', 'Go,A,1 /  / Go,B,2 / Go,C,3', 'ABC'],
  ['the table is numbered', 'Score,Table', 'Go,A,1,1 / Go,B,2,1 /  / Go,C,3,1 / Go,D,4,1', 'ABCD'],
  ['it parts teams', 'Score,Team', 'Go,A,1,x / Go,B,1,x /  / Go,C,3,y / Go,D,3,y', 'ABCD'],
  ['it is inside a note', 'Score,Notes', 'Go,A,1 / Go,B,2,"a\n\nb\n" / Go,C,3 / Go,D,4', 'ABCD'],
])('a blank row needs no question where %s', async (_, columns, rows, expected) => {
  const reading = await evening(`Game,Player,${columns}`, rows)
  expect([tablesIn(reading), reading.layout.questions]).toEqual([expected, []])
})
