import { expect, test } from 'vitest'
import { evening, remarks, results } from './reading'

const SCORES = [
  'Go,61,48,50',
  'Go,40,55,38',
  'Uno,12,30,7',
  'Go,52,47,66',
  'Uno,9,2,14',
  'Go,33,41,60',
]
const withColumn = (header, cells, choices) => {
  const rows = SCORES.map((row, at) => `${row},${cells.split(' ')[at] ?? ''}`)
  return evening(`Game,Ada,Ben,Cy,${header}`, rows.join(' / '), choices)
}
const PLAIN = '50 44 10 71 3 39'

test.each([
  'Dee',
  'dee',
  'DJ',
  'Mary-Jane O’Neil',
  'DeShawn',
  'Sam (2)',
  'Max',
  'Min',
  'Sid',
  'Sally Field',
  'Ida',
  '李明',
  'dave99',
  'meeple_king',
  'Guest 1',
])('%s heads a player’s scores, with no question', async (name) => {
  const { names, layout } = await withColumn(name, PLAIN)
  expect([names, layout.questions]).toEqual([['Ada', 'Ben', 'Cy', name], []])
})

test.each(['GameID', 'bggYear', 'location_id', 'Winner score', 'Game weight'])(
  '%s is nobody, and the host is told',
  async (header) => {
    const { names, layout } = await withColumn(header, PLAIN)
    expect(names).toEqual(['Ada', 'Ben', 'Cy'])
    expect(layout.doubts).toEqual([expect.stringContaining(header)])
  },
)

test.each([
  ['a word for a measure', 'Complexity', PLAIN],
  ['a measure in another language', 'Spielzeit', PLAIN],
  ['a running count', 'Ada wins', PLAIN],
  ['a number far from the scores', 'Pizzas', '2 3 1 2 4 1'],
  ['a round', 'R1', PLAIN],
  ['a year', 'Rok', '2017 2017 1971 2017 1971 2017'],
  ['a counter', 'Lp', '1 2 3 4 5 6'],
  ['a total', 'Suma', '159 133 49 165 25 134'],
  ['a fraction', 'Ocena', '7.8 6.9 5.1 7.7 5.4 8.2'],
  ['a fact about the game', 'Czas', '45 45 20 45 20 45'],
  ['a program’s field', 'isFavourite', '0 1 0 0 1 1'],
])('%s may be nobody, so the host is asked', async (_, header, cells) => {
  const asked = await withColumn(header, cells)
  expect(asked.layout.questions).toEqual([{ about: 'column', column: 5, header }])
  expect(asked.results).toEqual([])
  expect((await withColumn(header, cells, { players: [header] })).names).toContain(header)
  expect(await withColumn(header, cells, { ignored: [header.toUpperCase()] })).toMatchObject({
    names: ['Ada', 'Ben', 'Cy'],
    layout: { questions: [], doubts: [] },
  })
})

test.each([
  ['a race that one player always wins', '10,8,7,6 / 10,6,9,4 / 10,5,7,8 / 10,9,4,4 / 10,3,8,9'],
  ['places that happen to count up', '1,2,3,4 / 2,1,4,3 / 3,4,1,2 / 4,3,2,1'],
  ['scores that are all far apart', '5,200,210,40 / 9,310,20,300 / 12,90,400,95 / 300,8,70,500'],
])('%s needs no question', async (_, rows) => {
  expect((await evening('Ada,Ben,Cy,Di', rows)).names).toEqual(['Ada', 'Ben', 'Cy', 'Di'])
})

test('changing another column answers no question', async () => {
  const roles = ['date', 'game', 'player-score', 'player-score', 'ignore', 'ignore']
  expect((await withColumn('Pot', PLAIN, { roles })).layout.questions).toHaveLength(1)
})

test('whoever the sheet names as a winner is a player', async () => {
  const { names } = await evening('Game,Ada,Gary Player,Winner', 'Go,1,2,Gary Player')
  expect(names).toEqual(['Ada', 'Gary Player'])
})

test('a heading that the host names must be there', async () => {
  await expect(withColumn('Pot', PLAIN, { ignored: ['Pit'] })).rejects.toThrow('headed “Pit”')
})

test('a log of ids names nobody', async () => {
  const { problems } = await results('Date,GameID,PlayerIDs,WinnerID', '2026-03-06,4,"[2,5]",5')
  expect(remarks(problems)).toEqual([
    expect.stringMatching(/No column names the players.*“GameID”/),
  ])
})

test.each([
  'playDate,name,bggYear,bggId,minAge,durationMin\n2026-03-06,Go,1995,13,10,45',
  'playDate,game,bggYear,gameRefId,board,designers\n2026-03-06,Go,1995,13,2,1',
  'Date,Game,Players,Score\n2026-03-06,Go,3,50\n2026-03-06,Go,4,60',
  'Date,Game,R1,R2,R3\n2026-03-06,Go,3,5,4',
  'Date,Ada,Ben\n2026-03-06,x,x\n2026-03-13,x,x',
  'Date,Game,Players,Winner\n2026-03-06,Go,Ada Ben Cy,Ben',
  'Date,Game,Who,Won\n2026-03-06,Go,Ada & Ben,Won\n2026-03-13,Go,Ada & Cy,Lost',
  'Date,Game,Players,Result\n2026-03-06,Go,Ada; Ben,Won\n2026-03-06,Go,Cy; Di,Lost',
  'Date,White,Black,Result\n2026-03-06,Ada,Ben,1\n2026-03-06,Cy,Ada,0',
  'Date,Player,Opponent,Result\n2026-03-06,Ada,Ben,Won\n2026-03-06,Cy,Di,Won',
  'Date,Game,Ada,Ben\n2026-03-06,Go,1,2\n\nDate,Game,Cy,Di,Ed\n2026-03-06,Go,1,2,3',
  'Date,Game,Ada,Ben,Cy\n2026-03-06,Go,1,2,3\n\nDate,Game,Di,Ed\n2026-03-06,Go,1,2',
])('%j is refused or asked about', async (text) => {
  const { problems, layout } = await results(text)
  expect([...problems, ...layout.questions]).not.toEqual([])
})

test('names may be written surname first', async () => {
  const { names } = await evening('Game,Player,Score', 'Go,"Lee, Jo",2 / Go,"Li, Ada",1')
  expect(names).toEqual(['Lee, Jo', 'Li, Ada'])
})
