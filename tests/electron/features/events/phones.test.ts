import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '../../../../shared/protocol/messages'
import { WRONG_CODE } from '../../../../shared/protocol/phone-messages'
import { connect } from '../../client'
import { namesIn } from '../../files/imports/importing'
import { join, knock, rejoin, roomWithPhones } from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'
import { start } from '../../host/private-events/events'

const asPanel = (room, { token }) =>
  connect(new URL(`#token=${token}`, room.running.refereeUrl).href)

function setRemote({ referee }, name, granted) {
  const phoneId = referee.phones.phones.find((phone) => phone.name === name).id
  return referee.do('phones.remote', { phoneId, granted })
}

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

test('the venue’s remote goes in and comes out, and a guest’s ends with the event', async () => {
  const room = await roomWithPhones(['Barista', 'Regular'], AT_THE_CAFE)
  await setRemote(room, 'Barista', true)
  const remote = await asPanel(room, room.guests[0])
  await remote.do('event.start', { name: 'Wedding' })
  await remote.do('phones.admission', { mode: 'open' })
  const bestMan = await join(room, 'Quillon')
  expect(namesIn(room)).toEqual(['Barista', 'Quillon'])
  await setRemote(room, 'Quillon', true)
  const guestsRemote = await asPanel(room, bestMan)

  await remote.do('event.end')
  expect(await guestsRemote.closed).toBe(UNKNOWN_TOKEN)
  expect(JSON.stringify(guestsRemote.received)).not.toContain('Regular')
  expect(namesIn({ referee: remote })).toEqual(['Barista', 'Regular'])
})

test('a remote that was taken away in an event is not given back by its end', async () => {
  const room = await roomWithPhones(['Barista'], AT_THE_CAFE)
  await setRemote(room, 'Barista', true)
  await start(room)
  await setRemote(room, 'Barista', false)
  await room.referee.do('event.end')
  await expect(asPanel(room, room.guests[0])).rejects.toThrow(`${UNKNOWN_TOKEN}`)
})
