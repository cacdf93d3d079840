import { expect, test } from 'vitest'
import { seatGroup } from '../../../../electron/features/sittings'
import {
  checkIn,
  idsOf,
  resultOf,
  setTables,
  tableOf,
  tablesIn,
  walkIn,
} from '../../host/league-night'
import { HOUR, openRoom } from '../../host/room'

const change = ({ referee }, tableId, changes) =>
  referee.send('venue.change-table', { tableId, ...changes })

test('a group gets the smallest table that seats it, and a new one only if none does', async () => {
  const room = await openRoom()
  await setTables(room, 6, 2, 4)
  const tableFor = async (names) => (await walkIn(room, [...names])).tableId
  expect([await tableFor('ABC'), await tableFor('DEF'), await tableFor('GHI')]).toEqual([3, 1, 4])
})

test('no two tables have one name, be it a number', async () => {
  const room = await openRoom()
  await change(room, 1, { name: 'Window' })
  for (const name of ['window', 'Table 7']) {
    expect(await change(room, 2, { name })).toMatchObject({ code: 'repeated-name' })
  }
  expect(await change(room, 2, { name: 'Table 1' })).toMatchObject({ type: 'ack' })
  expect(await change(room, 1, { name: null })).toMatchObject({ code: 'repeated-name' })
})

test('a table is closed or removed only once its game is over, and opens again next evening', async () => {
  const room = await openRoom()
  const { referee } = room
  const sitting = await walkIn(room, ['Ann', 'Bo'])
  const inUse = { code: 'table-in-use' }
  expect(await change(room, 1, { closed: true })).toMatchObject(inUse)
  expect(await referee.send('venue.remove-table', { tableId: 1 })).toMatchObject(inUse)

  await referee.do('result.enter', resultOf(sitting))
  await change(room, 1, { closed: true })
  expect(referee.tables.tables).toMatchObject([{ closed: true, sitting: null }])
  await expect(walkIn(room, ['Ann', 'Bo'], 'Go', { tableId: 1 })).rejects.toThrow('closed tonight')
  await walkIn(room, ['Ann', 'Bo'])
  expect(tableOf(room, 'Ann')).toBe('Table 2')

  await room.pass(24 * HOUR)
  await walkIn(room, ['Ann', 'Bo'])
  expect(tableOf(room, 'Ann')).toBe('Table 1')
})

test('a table that gives way to the next evening’s first game is still owed its result', async () => {
  const room = await openRoom()
  const { id, players } = await walkIn(room, ['Ann', 'Bo'])
  const [{ store }, { world }] = [room.running.host, room]
  // With no pause in which the reaction could free the table first.
  const tableId = store.transaction(() => {
    store.sessions.shift(store.sittings.byId(id).sessionId, -24 * HOUR)
    const sessionId = store.sessions.tonight(world.now(), () => world.newId())
    const group = { id: 'next', sessionId, game: null, playerIds: players.map(({ id }) => id) }
    return seatGroup({ store, world, sender: { role: 'owner' } }, group)
  })
  expect(tableId).toBe(1)
  expect(store.sittings.byId(id)).toMatchObject({ seated: false, finished: false })
})

test('of two people who enter one table’s result, the second is asked', async () => {
  const room = await openRoom()
  const { referee } = room
  const sitting = await walkIn(room, ['Ann', 'Bo'])
  await referee.do('result.enter', resultOf(sitting))
  const second = resultOf({ ...sitting, onSheet: sitting.onSheet.toReversed() })
  for (const since of [undefined, 0]) {
    const asked = await referee.send('result.enter', { ...second, since })
    expect(asked).toMatchObject({ code: 'confirm-another-game' })
  }
  const again = await referee.do('result.enter', { ...second, confirmed: ['confirm-another-game'] })
  expect(referee.sittings[0].resultId).toBe(referee.evening.results[0].id)
  await referee.do('change.reverse', again)
  expect(referee.sittings).toMatchObject([{ finished: true }])
})

test('a void puts a table back in its game, and reversing the void ends it again', async () => {
  const room = await openRoom()
  const { referee } = room
  await referee.do('result.enter', resultOf(await walkIn(room, ['Ann', 'Bo'])))
  const [{ id: resultId, version }] = referee.evening.results
  const voided = await referee.do('result.void', { resultId, version })
  expect(referee.sittings).toMatchObject([{ finished: false, resultId: null }])
  await referee.do('change.reverse', voided)
  expect(referee.sittings).toMatchObject([{ finished: true, resultId }])
})

test('a result still finds its sitting after the evening has ended, and is kept after it has lapsed', async () => {
  const room = await openRoom()
  const { referee } = room
  const [first, second] = [await walkIn(room, ['Ann', 'Bo']), await walkIn(room, ['Cy', 'Di'])]
  await referee.do('session.end')
  await referee.do('result.enter', resultOf(first))
  expect(referee.sittings.map(({ finished }) => finished)).toEqual([true, false])
  await room.pass(24 * HOUR)
  await referee.do('result.enter', resultOf(second))
  expect([referee.evening.results.length, tablesIn(room)]).toEqual([1, []])
})

test('a table is free once its players are erased, or have gone home from a finished match', async () => {
  const room = await openRoom()
  const { referee } = room
  await checkIn(room, ['Ann'])
  await walkIn(room, ['Ann'], 'Patience')
  await referee.start({ scenario: { kind: 'rounds', rounds: 1 } })
  await referee.scoreRound([3, 2, 1])
  await referee.do('player.erase', { playerId: referee.idOf('Ann') })
  expect(tablesIn(room)).toHaveLength(1)
  for (const playerId of idsOf(room, 'North', 'East', 'South')) {
    await referee.do('session.go-home', { playerId })
  }
  expect(referee.tables).toMatchObject({
    tables: [{ sitting: null }, { sitting: null }],
    awaited: [],
  })
})

test('a group that takes a table with one of its players asks, and the game there is still owed', async () => {
  const room = await openRoom()
  const { referee } = room
  await walkIn(room, ['Ann', 'Bo', 'Cy', 'Di'], 'Catan')
  const next = { game: 'Azul', players: ['Ann', 'Ed'], tableId: 1 }
  expect(await referee.send('sitting.open', next)).toMatchObject({ code: 'confirm-interrupt' })
  await referee.do('sitting.open', { ...next, confirmed: ['confirm-interrupt'] })
  expect(referee.tables.awaited).toMatchObject([{ game: 'Catan' }])
})
