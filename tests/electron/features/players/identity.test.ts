import { expect, test } from 'vitest'
import { everyRow } from '../../data-folder'
import { enter, standingsIn } from '../../host/ledger'
import { openRoom } from '../../host/room'

const listed = (referee) => referee.players.map(({ name }) => name).sort()

const merge = (referee, from, into) =>
  referee.send('player.merge', { playerId: referee.idOf(from), intoId: referee.idOf(into) })

test('two people of one name are told apart by their nicknames', async () => {
  const { referee } = await openRoom()
  await referee.do('player.add', { name: 'Sam', nickname: 'tall' })
  await enter(referee, { sam: 3, Bo: 1 })
  await referee.do('player.add', { name: 'Sam', nickname: 'red' })

  await expect(enter(referee, { Sam: 3, Bo: 1 })).rejects.toThrow(
    'Which Sam? Use Sam (tall) or Sam (red).',
  )
  await enter(referee, { 'Sam (tall)': 3, 'sam (RED)': 1 })
  expect(await standingsIn(referee)).toEqual({ 'Sam (tall)': 10, 'Sam (red)': 1, Bo: 1 })
})

test('one player cannot sit twice, with and without their nickname', async () => {
  const { referee } = await openRoom()
  await referee.do('player.add', { name: 'Sam', nickname: 'tall' })
  await expect(enter(referee, { Sam: 3, 'Sam (tall)': 1 })).rejects.toThrow('twice')
  await expect(referee.start({}, ['Sam', 'Sam (tall)'])).rejects.toThrow('twice')
})

test('an archived player keeps their points, and comes back by playing', async () => {
  const { referee } = await openRoom()
  await enter(referee, { Ann: 3, Bo: 1 })
  await referee.do('player.archive', { playerId: referee.idOf('Ann'), archived: true })
  const archived = () => referee.players.filter((player) => player.archived)
  expect(archived()).toMatchObject([{ name: 'Ann' }])
  expect(await standingsIn(referee)).toEqual({ Ann: 5, Bo: 1 })

  await enter(referee, { Ann: 3, Bo: 1 })
  expect(archived()).toEqual([])
})

test('a merge moves results, points and a seat in a match that is going on', async () => {
  const room = await openRoom()
  const { referee } = room
  await enter(referee, { Jon: 3, Bo: 1 })
  await enter(referee, { Jonathan: 1, Bo: 3 })
  await referee.do('points.give', { playerId: referee.idOf('Jon'), points: 2, reason: 'Cake' })
  await referee.start({}, ['Jon', 'Bo'])
  expect(await standingsIn(referee)).toEqual({ Jon: 7, Bo: 6, Jonathan: 1 })

  expect((await merge(referee, 'Jon', 'Jonathan')).type).toBe('ack')
  expect(listed(referee)).toEqual(['Bo', 'Jonathan'])
  expect(await standingsIn(referee)).toEqual({ Jonathan: 8, Bo: 6 })
  expect((await room.screen.caughtUp()).match.names).toEqual(['Jonathan', 'Bo'])
  await referee.scoreRound([3, 1])
  expect((await room.restart()).referee.match.names).toEqual(['Jonathan', 'Bo'])
})

test.each([
  ['a result', (referee) => enter(referee, { Jon: 3, Jonathan: 1 }), 'Rummy'],
  ['an unfinished match', (referee) => referee.start({}, ['Jon', 'Jonathan']), 'Call Me'],
])('two who shared a table in %s are not merged, and it is named', async (_, share, game) => {
  const { referee, folder } = await openRoom()
  await share(referee)
  const before = everyRow(folder)
  expect((await merge(referee, 'Jon', 'Jonathan')).message).toContain(`${game} on 2026-03-06`)
  expect(everyRow(folder)).toEqual(before)
})

test('once their shared result is void they can be merged, and it cannot come back', async () => {
  const { referee } = await openRoom()
  await enter(referee, { Jon: 3, Jonathan: 1 })
  const [{ id: resultId, version }] = referee.evening.results
  const { change } = await referee.do('result.void', { resultId, version })

  expect((await merge(referee, 'Jon', 'Jonathan')).type).toBe('ack')
  expect((await referee.send('change.reverse', { change })).type).toBe('refusal')
  expect(await standingsIn(referee)).toEqual({})
})
