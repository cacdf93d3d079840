import { expect, test } from 'vitest'
import { read, remarks, results, told } from './reading'

const sheet = (headings, ...rows) =>
  [`Date,Game,${headings}`, ...rows.map((row) => `2026-03-06,Go,${row}`)].join('\n')

test.each([
  ['Player 1,Score 1,Player 2,Score 2', 'Ada,7,Ben,8'],
  ['Player1,Player2,Score1,Score2,Winner', 'Ada,Ben,7,8,Ben'],
  ['Player,Score,Player,Score', 'Ada,7,Ben,8'],
  ['P1,P1 Points,P2,P2 Points,Total', 'Ada,7,Ben,8,15'],
  ['Player A name,Player A score,Player B name,Player B score', 'Ada,7,Ben,8'],
  ['Home,Home score,Away score,Away', 'Ada,7,8,Ben'],
  ['Player,Score,Opponent,Opponent’s score', 'Ada,7,Ben,8'],
  ['Player 1,Score 1,Player 2,Score 2,Player 3,Score 3', 'Ada,7,Ben,8,,'],
])('%s is a row for each match', async (headings, row) => {
  expect(told(await results(sheet(headings, row)))).toEqual(['2026-03-06 Go: Ada 2 (7), Ben 1 (8)'])
})

test('seats may have places, or numbers that the host explains', async () => {
  const placed = sheet('Player 1,Place 1,Player 2,Place 2', 'Ada,1,Ben,2')
  const scored = placed.replaceAll('Place', 'Score')
  expect(told(await results(placed))).toEqual(['2026-03-06 Go: Ada 1, Ben 2'])
  expect(told(await read('results', scored, { numbers: 'places' }))).toEqual([
    '2026-03-06 Go: Ada 1, Ben 2',
  ])
  expect(told(await read('results', scored, { numbers: 'lowest' }))).toEqual([
    '2026-03-06 Go: Ada 1 (1), Ben 2 (2)',
  ])
})

test('numbers under Player 1 and Player 2 are those players’ scores', async () => {
  expect((await results(sheet('Player 1,Player 2', '7,8'))).names).toEqual(['Player 1', 'Player 2'])
})

test.each([
  ['Home,Away,Notes', ['Ada,Ben,close'], '1: There are 2 columns of names'],
  ['Player 1,Player 2,Score,Player 3,Player 4,Score', ['A,B,1,C,D,2'], '1: There are 4 columns'],
  ['Player 1,Player 2,Score 2,Score 1', ['Ada,Ben,7,8'], '1: There are 2 columns of names'],
  ['P1,Score 1,P2,Score 2', ['Ada,7,Ben,8', 'Ada,7,,8'], '3: There is a result for column E'],
  ['P1,Score 1,P2,Score 2', ['Ada,7,ADA,8'], '2: Ada is in this match twice.'],
  ['Player,Score,Opponent,Opponent score', ['A,7,B,8', 'B,8,A,7'], '3: This may be the match on'],
])('%s over %j is a problem', async (headings, rows, problem) => {
  const { problems } = await results(sheet(headings, ...rows))
  expect(remarks(problems)).toEqual([expect.stringContaining(problem)])
})
