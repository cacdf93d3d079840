import { expect, test } from 'vitest'
import { connect } from '../../client'
import { rows } from '../../data-folder'
import { MINUTE, resultOf, walkIn } from '../../host/league-night'
import { asStaff, makeStaff, rejoin, roomWithPhones } from '../../host/phones/guests'
import { refusal } from '../../host/tournament/cup'
import { pair } from '../../pairing'

const NAMES = ['Ann', 'Bo', 'Cy', 'Sam']

/** Ann and Bo are at table 1, and Cy is at table 2. Sam is at none. */
async function twoTables() {
  const room = await roomWithPhones(NAMES)
  room.first = await walkIn(room, ['Ann', 'Bo'])
  room.second = await walkIn(room, ['Cy', 'Di'])
  return Object.assign(room, Object.fromEntries(NAMES.map((name, at) => [name, room.guests[at]])))
}

const tabletAt = async (room, tableId) =>
  connect((await pair(room, { role: 'table', tableId })).url)
const calling = async ({ referee }) =>
  (await referee.caughtUp()).calls.map(({ tableId }) => tableId)
const statusOn = async (phone) => (await phone.caughtUp()).call?.status

async function call(phone) {
  await phone.do('callReferee')
  return { callId: phone.call.id }
}

test('calls queue by age, one for each table', async () => {
  const room = await twoTables()
  const tablet = await tabletAt(room, 1)
  await call(room.Cy)
  await call(room.Ann)
  await call(room.Bo)
  await tablet.do('call.make')
  await call(room.Cy)
  expect(await calling(room)).toEqual([2, 1])
  expect(tablet.tableCall).toEqual(room.Bo.call)
})

test('a guest at no table has nothing to call about', async () => {
  const { Sam } = await twoTables()
  expect((await Sam.caughtUp()).call).toBeNull()
  expect(await Sam.send('callReferee')).toMatchObject(refusal('no-table'))
})

test('one person takes a call, the second is told who, and only that table sees them coming', async () => {
  const room = await twoTables()
  const deviceId = await makeStaff(room, 'Sam')
  const [staff, tablet] = [await asStaff(room, room.Sam), await tabletAt(room, 1)]
  const ofCall = await call(room.Ann)
  expect(await statusOn(room.Bo)).toBe('waiting')

  await staff.do('call.take', ofCall)
  expect((await room.referee.send('call.take', ofCall)).message).toBe(
    'That call has been taken by Sam.',
  )
  expect(room.referee.calls[0].taker).toEqual({ deviceId, name: 'Sam' })
  expect([await statusOn(room.Bo), await statusOn(room.Cy)]).toEqual(['coming', 'none'])
  expect((await tablet.caughtUp()).tableCall.status).toBe('coming')

  await staff.do('call.hand-back', ofCall)
  await room.referee.do('call.take', ofCall)
  expect((await staff.send('call.take', ofCall)).message).toMatch(/by the host/)
  await staff.do('call.close', ofCall)
  expect(await statusOn(room.Bo)).toBe('none')
  expect(await room.referee.send('call.take', ofCall)).toMatchObject(refusal('stale'))
})

test('a call waits again when its taker is no longer staff', async () => {
  const room = await twoTables()
  const deviceId = await makeStaff(room, 'Sam')
  await (await asStaff(room, room.Sam)).do('call.take', await call(room.Ann))
  await room.referee.do('devices.revoke', { deviceId })
  expect(await statusOn(room.Ann)).toBe('waiting')
})

test('anybody at the table can take its call back, and nobody at another', async () => {
  const room = await twoTables()
  const ofCall = await call(room.Ann)
  await room.Cy.do('takeBackCall', ofCall)
  await (await tabletAt(room, 2)).do('call.take-back', ofCall)
  expect(await calling(room)).toEqual([1])
  await room.Bo.do('takeBackCall', ofCall)
  expect(await calling(room)).toEqual([])
})

test('a guest who keeps calling has to wait a minute, and their table does not', async () => {
  const room = await twoTables()
  for (let turn = 0; turn < 3; turn += 1) await room.Ann.do('takeBackCall', await call(room.Ann))
  expect(await room.Ann.send('callReferee')).toMatchObject(refusal('too-many-calls'))
  await room.Bo.do('takeBackCall', await call(room.Bo))
  await room.pass(MINUTE)
  await call(room.Ann)
  expect(await calling(room)).toEqual([1])
})

test('a call survives a restart with its taker, and moves with its players', async () => {
  const room = await twoTables()
  await room.referee.do('call.take', await call(room.Ann))
  await room.restart()
  await room.referee.do('sitting.move', { sittingId: room.first.id, tableId: 3 })
  expect(room.referee.calls).toMatchObject([{ tableId: 3, taker: { deviceId: null } }])
  expect(await statusOn(await rejoin(room, room.Bo.token))).toBe('coming')
})

test('a call goes with its game, and one about a finished game goes with its table', async () => {
  const room = await twoTables()
  await call(room.Ann)
  await room.referee.do('result.enter', resultOf(room.first))
  expect(await calling(room)).toEqual([])
  await call(room.Ann)
  expect(await calling(room)).toEqual([1])
  await room.referee.do('sitting.end', { sittingId: room.first.id })
  expect(await calling(room)).toEqual([])
  expect(rows(room.folder, 'SELECT * FROM referee_calls')).toEqual([])
})

test('a match that is set aside and resumed does not bring its call back', async () => {
  const room = await roomWithPhones(['North'])
  const matchId = await room.referee.start()
  await call(room.guests[0])
  expect(await calling(room)).toEqual([1])
  await room.referee.freeTable()
  await room.referee.do('match.resume', { matchId })
  expect(await calling(room)).toEqual([])
})
