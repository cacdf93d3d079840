import { expect, test } from 'vitest'
import { openRoom } from '../../host/room'
import { importFile, namesIn, preview, resultsIn, sheet } from './importing'

const match = (...names) =>
  sheet(['2026-01-09', 'Go', Object.fromEntries(names.map((name, score) => [name, score]))])

async function roomWith(...players) {
  const room = await openRoom()
  for (const [name, nickname] of players) await room.referee.do('player.add', { name, nickname })
  return room
}

test('names match whatever their case, spacing and Unicode form', async () => {
  const room = await roomWith(['Zoë Li'])
  const report = await importFile(room, 'name\nZOE\u0308   LI\nBob\nbob', 'players')
  expect(report).toMatchObject({ newPlayers: { first: ['Bob'] }, matchedPlayers: { count: 1 } })
  expect(namesIn(room)).toEqual(['Bob', 'Zoë Li'])
})

test('a name without its nickname finds the only one who has it', async () => {
  const room = await roomWith(['Sam', 'tall'])
  const { matchedPlayers } = await importFile(room, match('Sam', 'Bob'))
  expect(matchedPlayers.first).toMatchObject([{ inFile: 'Sam', here: 'Sam (tall)' }])
  expect(namesIn(room)).toEqual(['Bob', 'Sam (tall)'])
})

test('a name that two players have is a problem', async () => {
  const room = await roomWith(['Sam', 'tall'], ['Sam', 'short'])
  const { problems, newPlayers } = await preview(room, match('Sam', 'Bob'))
  expect(problems.first).toEqual([{ line: 2, message: expect.stringMatching(/^Which Sam\?/) }])
  expect(newPlayers.first).toEqual(['Bob'])
})

test('a second Sam is no problem for results that came in before them', async () => {
  const room = await roomWith(['Sam', 'tall'])
  await importFile(room, match('Sam', 'Bob'))
  await room.referee.do('player.add', { name: 'Sam', nickname: 'short' })
  expect((await importFile(room, match('Sam', 'Bob'))).results.alreadyHere).toBe(1)
})

test('a sheet from before a rename or a merge still finds its players', async () => {
  const room = await roomWith(['Ann'], ['Bobby'], ['Robert'])
  const { referee } = room
  await referee.do('player.rename', { playerId: referee.idOf('Ann'), name: 'Annabel' })
  const [playerId, intoId] = [referee.idOf('Bobby'), referee.idOf('Robert')]
  await referee.do('player.merge', { playerId, intoId })
  await importFile(room, match('Ann', 'Bobby'))
  expect(namesIn(room)).toEqual(['Annabel', 'Robert'])
  expect(await resultsIn(room)).toHaveLength(1)
})

test('two names in one result that are one player are a problem', async () => {
  const room = await roomWith(['Sam', 'tall'])
  const { problems } = await preview(room, match('Sam', 'Sam (tall)'))
  expect(problems.first).toEqual([{ line: 2, message: expect.stringContaining('both Sam (tall)') }])
})

test('old results bring nobody out of the archive', async () => {
  const room = await roomWith(['Ann'])
  await room.referee.do('player.archive', { playerId: room.referee.idOf('Ann'), archived: true })
  await importFile(room, match('Ann', 'Bob'))
  expect(room.referee.players).toMatchObject([
    { name: 'Ann', archived: true, hasHistory: true },
    { name: 'Bob', archived: false },
  ])
})
