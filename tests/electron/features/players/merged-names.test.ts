import { expect, test } from 'vitest'
import { importFile, preview, sheet } from '../../files/imports/importing'
import { checkIn, presentIn } from '../../host/league-night'
import { enter } from '../../host/ledger'
import { join, roomWithPhones } from '../../host/phones/guests'

const listed = ({ referee }) => referee.players.map(({ name }) => name).sort()

const merge = ({ referee }, from, into) =>
  referee.do('player.merge', { playerId: referee.idOf(from), intoId: referee.idOf(into) })

async function afterMerging(twin = { name: 'Jon' }) {
  const room = await roomWithPhones()
  for (const player of [{ name: 'Bo' }, { name: 'John' }, twin]) {
    await room.referee.do('player.add', player)
  }
  await merge(room, listed(room)[2], 'John')
  return room
}

const GO = sheet(['2026-01-09', 'Go', { Jon: 2, Bo: 1 }])

test.each([
  ['check-in', (room) => checkIn(room, ['jon'])],
  ['a pasted list', ({ referee }) => referee.do('session.check-in-all', { names: ['Jon', 'Bo'] })],
  ['the sheet', ({ referee }) => enter(referee, { Jon: 2, Bo: 1 })],
  ['a match', ({ referee }) => referee.start({}, ['Jon', 'Bo'])],
  ['a phone', (room) => join(room, 'Jon')],
  ['an import', (room) => importFile(room, GO)],
])('a name that was merged away makes no player again: %s', async (_, use) => {
  const room = await afterMerging()
  await use(room)
  await room.referee.caughtUp()
  expect(listed(room)).toEqual(['Bo', 'John'])
})

test('it follows a second merge and a rename, and needs no nickname', async () => {
  const room = await afterMerging({ name: 'Jon', nickname: 'tall' })
  await merge(room, 'John', 'Bo')
  await room.referee.do('player.rename', { playerId: room.referee.idOf('Bo'), name: 'Bob' })
  await checkIn(room, ['Jon', 'Jon (tall)', 'John'])
  expect(presentIn(room)).toEqual(['Bob'])
  expect(room.referee.players[0].mergedNames).toEqual(['john', 'jon', 'jon (tall)'])
})

test('a rename frees the old name for a newcomer', async () => {
  const room = await afterMerging()
  await room.referee.do('player.rename', { playerId: room.referee.idOf('Bo'), name: 'Bob' })
  await checkIn(room, ['Bo'])
  expect(listed(room)).toEqual(['Bo', 'Bob', 'John'])
})

test('somebody else can be given it, after a question', async () => {
  const room = await afterMerging()
  const { referee } = room
  const asks = { code: 'confirm-another-person', message: 'Jon was merged into John.' }
  expect(await referee.send('player.add', { name: 'Jon' })).toMatchObject(asks)
  const renamed = { playerId: referee.idOf('Bo'), name: 'Jon' }
  expect(await referee.send('player.rename', renamed)).toMatchObject(asks)
  await referee.do('player.add', { name: 'Jon', confirmed: [asks.code] })
  await checkIn(room, ['Jon'])
  expect(presentIn(room)).toEqual(['Jon'])
})

test('where it is also the name of somebody with a nickname, nobody guesses', async () => {
  const room = await afterMerging()
  await room.referee.do('player.add', { name: 'Jon', nickname: 'new' })
  await expect(checkIn(room, ['Jon'])).rejects.toThrow('Which Jon?')
  const { problems } = await preview(room, GO)
  expect(problems.first[0].message).toContain('Which Jon? Use John or Jon (new).')
})
