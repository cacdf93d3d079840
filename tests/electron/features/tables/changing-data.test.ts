import { describe, expect, test } from 'vitest'
import { START_ROUND } from '../../client'
import { filesHolding } from '../../data-folder'
import { call } from '../../files/imports/importing'
import {
  autoDealingAt,
  cardsDealtIn,
  COUNTDOWN,
  dealAt,
  namesAt,
  PACE,
  panelAt,
  whoIsWhere,
} from '../../host/many-tables'
import { roomWithPhones } from '../../host/phones/guests'
import { start } from '../../host/private-events/events'
import { HOUR, openRoom } from '../../host/room'

const merge = ({ referee }, from, into) =>
  referee.send('player.merge', { playerId: referee.idOf(from), intoId: referee.idOf(into) })

test('an erasure reaches the table that names them, and costs no other a beat', async () => {
  const room = await openRoom()
  const { referee } = room
  await referee.do('player.add', { name: 'Quillon' })
  const panels = await autoDealingAt(room, 2)
  const third = await dealAt(room, 3)
  await third.play({ ...START_ROUND, category: 'Things Quillon says' })
  await referee.do('venue.change-table', { tableId: 3, name: 'Quillon corner' })
  await room.pass(COUNTDOWN - 1)

  await referee.do('player.erase', { playerId: referee.idOf('Quillon') })
  expect(await cardsDealtIn(room, panels, 1)).toEqual([1, 1])
  const { match, table } = await third.caughtUp()
  expect(JSON.stringify([match, table])).not.toContain('Quillon')
  expect(filesHolding(room.folder, /Quillon/)).toEqual([])
  const playing = await referee.send('player.erase', { playerId: referee.idOf('Bo 2') })
  expect(playing.code).toBe('still-playing')
})

describe('a merge', () => {
  test('renames the seat at its own table, and stops no table', async () => {
    const room = await openRoom()
    await room.referee.do('player.add', { name: 'Annabel' })
    const panels = await autoDealingAt(room, 2)
    await merge(room, 'Ann 2', 'Annabel')
    expect(await cardsDealtIn(room, panels, COUNTDOWN + PACE)).toEqual([2, 2])
    expect(panels[1].match.names).toEqual(['Annabel', 'Bo 2', 'Cy 2'])
  })

  test.each([
    ['Ann 1', 'Ann 3'],
    ['Ann 3', 'Ann 1'],
  ])('of %s into %s keeps their place in the match, not at the shelf game', async (from, into) => {
    const room = await roomWithPhones([into])
    const [first] = [await dealAt(room, 1), await dealAt(room, 2)]
    await room.referee.do('sitting.open', { game: 'Azul', players: namesAt(3) })
    await merge(room, from, into)
    const [one, three] = [
      [into, 'Bo 1', 'Cy 1'],
      ['Bo 3', 'Cy 3'],
    ]
    expect(await whoIsWhere(room)).toEqual({ 1: one, 2: namesAt(2), 3: three })
    expect((await room.guests[0].caughtUp()).match).toMatchObject({ id: first.match.id, seat: 0 })
  })

  test('is refused while both are being dealt to', async () => {
    const room = await openRoom()
    await dealAt(room, 1)
    await dealAt(room, 2)
    await room.referee.caughtUp()
    expect((await merge(room, 'Ann 1', 'Ann 2')).code).toBe('at-two-tables')
    expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1), 2: namesAt(2) })
  })
})

test('a restore puts every table back as it was, frozen', async () => {
  const room = await openRoom()
  const panels = await autoDealingAt(room, 2)
  await room.pass(COUNTDOWN)
  const backup = Buffer.from(await (await call(room, '/api/backup')).arrayBuffer())
  await room.pass(PACE)
  await panels[1].freeTable()
  await dealAt(room, 2, { players: namesAt(4) })
  const third = await dealAt(room, 3)

  expect((await call(room, '/api/backup/restore', backup)).status).toBe(200)
  await room.pass(HOUR)
  expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1), 2: namesAt(2) })
  expect((await third.caughtUp()).match).toBeNull()
  for (const tableId of [1, 2]) {
    const { match, phase } = await panelAt(room, tableId)
    expect([match.names, match.timer.frozen, phase.cardsLeft]).toEqual([namesAt(tableId), true, 8])
  }
})

test('a private event has the tables and none of their play, which waits for its end', async () => {
  const room = await openRoom()
  const { referee } = room
  const panels = await autoDealingAt(room, 2)
  await referee.do('venue.change-table', { tableId: 2, name: 'Window' })
  await start(room)
  expect(referee.tables.tables).toMatchObject([
    { name: 'Table 1', sitting: null },
    { name: 'Window', sitting: null },
  ])
  await dealAt(room, 2, { players: namesAt(7) })
  await room.pass(HOUR)
  expect(JSON.stringify((await panels[0].caughtUp()).match)).not.toContain('Ann 1')

  await referee.do('event.end')
  expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1), 2: namesAt(2) })
  for (const tableId of [1, 2]) {
    const { match, phase } = await panelAt(room, tableId)
    expect([match.timer.frozen, phase.cardsLeft]).toEqual([true, 9])
  }
})
