import { expect, test } from 'vitest'
import { read, remarks, results, told } from './reading'

test('each row is a match, and a blank or a dash is someone who was not there', async () => {
  const reading = await results(
    '#,Date,Game,Location,Ada,Ben,Cy,Dee,Winner,Total,Duration (min),Snacks,Notes',
    '1,2026-03-06,Hive,Café,3,0,,,Ada,3,20,crisps,',
    '2,,Azul,Café,-,40,41,,Cy,81,45,nuts,average',
    '3,2026-03-13,Total War,,1,2,,,Ben,3,90,,',
    ',Total,,,4,42,41,,,87,155,,',
  )
  expect(told(reading)).toEqual([
    '2026-03-06 Hive: Ada 1 (3), Ben 2 (0)',
    '2026-03-06 Azul: Ben 2 (40), Cy 1 (41)',
    '2026-03-13 Total War: Ada 2 (1), Ben 1 (2)',
  ])
  expect(reading.names).toEqual(['Ada', 'Ben', 'Cy'])
})

test('sums with no label are not a match', async () => {
  const reading = await results('date,game,Ada,Ben', '2026-03-06,Go,1,2', ',,3,1', ',,4,3')
  expect(reading.results.map(({ line }) => line)).toEqual([2, 3])
})

test('the cells are places if they look like places, or if the host says so', async () => {
  const expected = ['2026-03-06 Go: Ada 1, Ben 2']
  expect(told(await results('date,game,Ada,Ben', '2026-03-06,Go,1st,2'))).toEqual(expected)
  const plain = 'date,game,Ada,Ben\n2026-03-06,Go,1,2'
  expect(told(await read('results', plain, { numbers: 'places' }))).toEqual(expected)
})

test('rows that cannot be ranked are reported', async () => {
  const { skipped } = await results(
    'date,game,Ada,Ben',
    'Week 1',
    '2026-03-06,Go,1,',
    '2026-03-06,Go',
  )
  expect(remarks(skipped)).toEqual([
    '2: “Week 1” is not a result.',
    '3: Ada is the only player.',
    '4: Nobody has a score.',
  ])
})

test.each([
  ['Ada,Ben,Cy', '1,abc,3', '2: “abc” is not a number.'],
  ['Ada,Ben,Tiebreak', '1,1,won', '2: Tiebreak has “won”, and others have scores.'],
  ['Ada,,Cy', '1,2,3', '1: Column D has scores, but no name above them.'],
  ['Ada,Ben,ADA', '1,2,3', '1: Columns C and E are both headed Ada.'],
])('%s over %s is a problem', async (names, scores, problem) => {
  const { problems } = await results(`date,game,${names}`, `2026-03-06,Go,${scores}`)
  expect(remarks(problems)).toEqual([expect.stringContaining(problem)])
})
