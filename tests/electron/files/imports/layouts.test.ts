import { expect, test } from 'vitest'
import { shelfAt } from '../../features/library/shelf'
import { openRoom } from '../../host/room'
import { call, importFile, resultsIn, sheet, upload } from './importing'

const standingsIn = async (room) => (await call(room, '/api/exports/standings.json')).json()
const winnersIn = async (room) =>
  (await resultsIn(room)).map(({ game, sides }) => [
    game,
    sides.find(({ place }) => place === 1).score,
  ])

async function importWith(room, text, choices) {
  return room.referee.do('import.apply', { ...(await upload(room, text)), choices })
}

test('each layout gives the standings and the ratings of its long form', async () => {
  const long = sheet(
    ['2026-01-09', 'Azul', { Ada: 61, Ben: 48, Cy: 48 }],
    ['2026-01-16', 'Hearts', { Ada: 80, Cy: 26 }],
  )
  const standings = []
  for (const text of [
    long,
    'Date,Game,1st,2nd\n2026-01-09,Azul,Ada,Ben & Cy\n2026-01-16,Hearts,Cy,Ada',
    'Date,Game,Winner,Losers\n2026-01-09,Azul,Ada,"Ben, Cy"\n2026-01-16,Hearts,Cy,Ada',
    '2026-01-09,Azul,"Ada 61, Ben 48, Cy 48"\n2026-01-16,Hearts,"Ada 80, Cy 26"',
    'Date,Game,Player,Lines,Bonus\n2026-01-09,Azul,Ada,51,10\n,,Ben,48,\n,,Cy,40,8\n2026-01-16,Hearts,Ada,80,\n,,Cy,26,',
  ]) {
    const room = await openRoom()
    await importFile(room, text)
    standings.push(await standingsIn(room))
  }
  expect(standings[0].map(({ name, wins }) => `${name} ${wins}`).sort()).toEqual([
    'Ada 1',
    'Ben 0',
    'Cy 1',
  ])
  for (const each of standings) expect(each).toEqual(standings[0])
})

test('league points count with no match, and a sheet that has grown adds only its new evenings', async () => {
  const room = await openRoom()
  await importFile(room, 'Player,2026-01-08\nAda,5\nBen,3')
  const grown = await importFile(room, 'Player,2026-01-08,2026-01-15\nAda,4,1\nBen,3,5')
  expect(grown.adjustments).toEqual({ added: 2, alreadyHere: 2 })
  expect(grown.layout.doubts).toEqual([expect.stringContaining('points for Ada on 2026-01-08')])
  expect(await standingsIn(room)).toMatchObject([
    { name: 'Ben', points: 8, played: 0 },
    { name: 'Ada', points: 6, played: 0 },
  ])
  expect(await resultsIn(room)).toEqual([])
})

test('a game is won as the host has saved it, and the stand-in title learns nothing', async () => {
  const room = await openRoom()
  await shelfAt(room).edit('Azul', { winner: 'lowest' })
  await importFile(room, sheet(['2026-01-02', 'azul', { Ada: 1, Ben: 2 }]))
  await importWith(room, 'Date,Ada,Ben\n2026-01-09,3,4', { numbers: 'lowest' })
  await importFile(room, 'Date,Ada,Ben\n2026-01-16,5,6')
  expect(await winnersIn(room)).toEqual([
    ['Azul', 1],
    ['League game', 3],
    ['League game', 6],
  ])
})

test('a file adds nothing after its games are renamed and merged, in any of their spellings', async () => {
  const room = await openRoom()
  const fileOf = (one, other) =>
    sheet(['2026-01-09', one, { Ada: 1, Ben: 2 }], ['2026-01-16', other, { Ada: 3, Ben: 4 }])
  await importFile(room, fileOf('Settlers of Catan', 'Asul'))
  expect((await resultsIn(room)).map(({ game }) => game)).toEqual(['Catan', 'Asul'])
  await shelfAt(room).edit('Catan', { title: 'Catan (big box)' })
  await room.referee.do('library.merge', { game: 'Asul', into: 'Azul' })
  for (const file of [fileOf('Settlers of Catan', 'Asul'), fileOf('Catan', 'Azul')]) {
    expect((await importFile(room, file)).results).toEqual({ added: 0, alreadyHere: 2 })
  }
})

test.each([
  ['for the highest', 'Game,A,B,C\n2026-01-09,Hearts,1,2,3', { numbers: 'highest' }],
  ['around its winner', 'Game,A,B,C,Winner\n2026-01-09,Hearts,1,2,3,B', { numbers: 'highest' }],
  ['without its scores', 'P1,P2,Score,Winner\n2026-01-09,A,B,3-2,A', { ignored: ['Score'] }],
])('a file that was first ranked %s adds nothing', async (_, text, choices) => {
  const room = await openRoom()
  await importWith(room, `Date,${text}`, choices)
  expect((await importFile(room, `Date,${text}`)).results).toEqual({ added: 0, alreadyHere: 1 })
})

test('a file adds nothing once it says who did not finish', async () => {
  const room = await openRoom()
  const fileOf = (note) => `Date,Player,Score,Notes\n2026-01-09,A,9,${note}\n,B,5,\n,C,3,`
  await importFile(room, fileOf(''))
  expect((await importFile(room, fileOf('DNF'))).results).toEqual({ added: 0, alreadyHere: 1 })
})
