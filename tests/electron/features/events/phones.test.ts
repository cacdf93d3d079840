import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '../../../../shared/protocol/messages'
import { WRONG_CODE } from '../../../../shared/protocol/phone-messages'
import { connect } from '../../client'
import { namesIn } from '../../files/imports/importing'
import {
  asStaff,
  join,
  knock,
  makeStaff,
  phoneIdOf,
  rejoin,
  roomWithPhones,
} from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'
import { closeCodeFor, pair } from '../../pairing'
import { start } from '../../host/private-events/events'

test('each switch has a new code, and no phone or name crosses it', async () => {
  const room = await roomWithPhones(['Regular'], AT_THE_CAFE)
  const [regular] = room.guests
  const cafeCode = room.referee.phones.code
  await start(room)
  await regular.closed
  expect(room.referee.phones).toMatchObject({ on: true, admission: 'ask', phones: [] })
  await expect(rejoin(room, regular.token)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  await expect(knock(room, cafeCode)).rejects.toThrow(`${WRONG_CODE}`)
  expect(await (await knock(room)).do('search', { text: 'Reg' })).toEqual({ names: [] })

  await room.referee.do('phones.admission', { mode: 'open' })
  const guest = await join(room, 'Quillon')
  expect(namesIn(room)).toEqual(['Quillon'])
  const eventCode = room.referee.phones.code
  await room.referee.do('event.end')
  await guest.closed
  expect(JSON.stringify(guest.received)).not.toContain('Regular')
  await expect(rejoin(room, guest.token)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  await expect(knock(room, eventCode)).rejects.toThrow(`${WRONG_CODE}`)
  expect((await rejoin(room, regular.token)).you).toEqual({ status: 'admitted', name: 'Regular' })
})

test('phones that were turned off in an event stay off after it', async () => {
  const room = await roomWithPhones([], AT_THE_CAFE)
  await start(room)
  await room.referee.do('phones.turn', { on: false })
  await room.referee.do('event.end')
  expect(room.referee.phones.on).toBe(false)
  expect(room.running.network.listener.wide).toBe(false)
})

test('the venue’s staff phone goes in and comes out, and a guest’s ends with the event', async () => {
  const room = await roomWithPhones(['Barista', 'Regular'], AT_THE_CAFE)
  await makeStaff(room, 'Barista')
  const staff = await asStaff(room, room.guests[0])
  await start(room)
  await staff.do('phones.admission', { mode: 'open' })
  const bestMan = await join(room, 'Quillon')
  expect(namesIn(room)).toEqual(['Barista', 'Quillon'])
  await makeStaff(room, 'Quillon')
  const guestsPanel = await asStaff(room, bestMan)

  await room.referee.do('event.end')
  expect(await guestsPanel.closed).toBe(UNKNOWN_TOKEN)
  expect(JSON.stringify(guestsPanel.received)).not.toContain('Regular')
  expect(namesIn({ referee: await staff.caughtUp() })).toEqual(['Barista', 'Regular'])
  expect((await room.referee.caughtUp()).devices.paired).toMatchObject([
    { name: 'Barista’s phone' },
  ])
})

test('what is paired, revoked or removed in an event stays so after it', async () => {
  const room = await roomWithPhones(['Barista'], AT_THE_CAFE)
  await makeStaff(room, 'Barista')
  const old = await pair(room, { role: 'staff' })
  await start(room)
  await room.referee.do('phones.remove', { phoneId: phoneIdOf(room, 'Barista') })
  await room.referee.do('devices.revoke', { deviceId: old.deviceId })
  const added = await pair(room, { role: 'table', tableId: 1 })
  await room.referee.do('event.end')
  for (const { token } of [old, room.guests[0]]) {
    expect(await closeCodeFor(room, token)).toBe(UNKNOWN_TOKEN)
  }
  expect((await connect(added.url)).received.at(-1).role).toBe('table')
})

test('devices serve an event, and are told of no other, nor of the panel’s notes', async () => {
  const room = await roomWithPhones([], AT_THE_CAFE)
  const urls = [
    await pair(room, { role: 'staff' }),
    await pair(room, { role: 'table', tableId: 1 }),
  ]
  await start(room, 'Wake')
  await room.referee.do('event.end')
  await room.referee.do('event.note', { eventId: null, key: 'draft', text: 'Scribble' })
  const devices = await Promise.all(urls.map(({ url }) => connect(url)))
  await start(room, 'Wedding')
  for (const device of devices) {
    expect((await device.caughtUp()).privateEvents.on.name).toBe('Wedding')
    expect(JSON.stringify(device.received)).not.toMatch(/Wake|Scribble/)
  }
})
