import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { DEAL, START_ROUND, tokenOf } from '../../client'
import { HOUR } from '../../host/room'
import {
  asStaff,
  join,
  makeStaff,
  phoneIdOf,
  rejoin,
  roomWithPhones,
} from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'

async function roomWithStaffPhone() {
  const room = await roomWithPhones(['North', 'East'], AT_THE_CAFE)
  const deviceId = await makeStaff(room, 'North')
  return { room, deviceId, phone: await room.guests[0].caughtUp() }
}

test('only the phone that was made staff opens the panel, and no page is told its token', async () => {
  const { room, phone } = await roomWithStaffPhone()
  expect(phone.you.staff).toBe(true)
  expect(room.referee.devices.paired).toMatchObject([{ name: 'North’s phone', role: 'staff' }])
  await (await asStaff(room, phone)).start()
  expect((await room.screen.caughtUp()).match.game).toBe('call-me')
  await expect(asStaff(room, room.guests[1])).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  expect(JSON.stringify([room.screen.received, room.referee.received])).not.toContain(phone.token)
})

test('a phone that is revoked as staff goes on playing', async () => {
  const { room, phone, deviceId } = await roomWithStaffPhone()
  const staff = await asStaff(room, phone)
  await room.referee.do('devices.revoke', { deviceId })
  expect(await staff.closed).toBe(UNKNOWN_TOKEN)
  expect((await phone.caughtUp()).you).toEqual({ status: 'admitted', name: 'North' })
})

test.each([
  [
    'it is removed',
    (room) => room.referee.do('phones.remove', { phoneId: phoneIdOf(room, 'North') }),
  ],
  [
    'its player is erased',
    ({ referee }) => referee.do('player.erase', { playerId: referee.idOf('North') }),
  ],
  [
    'another takes its name',
    async (room) => {
      const usurper = await join(room, 'North')
      await room.referee.do('phones.admit', { phoneId: room.referee.phones.phones[0].id })
      await expect(asStaff(room, usurper)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
    },
  ],
])('a phone is staff no longer once %s', async (_, happen) => {
  const { room, phone } = await roomWithStaffPhone()
  const staff = await asStaff(room, phone)
  await happen(room)
  expect(await staff.closed).toBe(UNKNOWN_TOKEN)
  expect(room.referee.devices.paired).toEqual([])
})

test('a phone that is still waiting cannot be made staff', async () => {
  const room = await roomWithPhones()
  await room.referee.do('phones.admission', { mode: 'ask' })
  await join(room, 'North')
  await expect(makeStaff(room, 'North')).rejects.toThrow('Let that phone in first')
})

test('a staff phone is staff on the next evening too', async () => {
  const { room, phone } = await roomWithStaffPhone()
  await room.restart(() => room.world.pass(24 * HOUR))
  await room.referee.do('phones.turn', { on: true })
  expect((await asStaff(room, phone)).received.at(-1).role).toBe('staff')
})

test('auto-deal runs on for staff alone, and stops when that goes too', async () => {
  const { room, phone } = await roomWithStaffPhone()
  const staff = await asStaff(room, phone)
  await room.referee.do('settings.change', { settings: { playingToo: true } })
  await staff.start()
  await staff.play(START_ROUND, DEAL)
  room.referee.socket.close()
  await room.referee.closed
  expect((await staff.caughtUp()).match.timer.frozen).toBe(false)
  const frozen = room.screen.next(({ match }) => match?.timer.frozen)
  staff.socket.close()
  expect((await frozen).match.timer.countdownMs).toBeNull()
})

test('a restore cuts no phone off, and brings back no old code, phone or staff', async () => {
  const { room, phone, deviceId } = await roomWithStaffPhone()
  const headers = { Authorization: `Bearer ${tokenOf(room.running.refereeUrl)}` }
  const backup = await fetch(new URL('/api/backup', room.running.refereeUrl), { headers })
  const body = await backup.arrayBuffer()
  await room.referee.do('devices.revoke', { deviceId })
  await room.referee.do('phones.remove', { phoneId: room.referee.phones.phones[1].id })
  const latecomer = await join(room, 'South')
  await room.referee.do('phones.new-code')
  await room.referee.do('phones.admission', { mode: 'locked' })
  const { code } = room.referee.phones

  const restore = new URL('/api/backup/restore', room.running.refereeUrl)
  expect((await fetch(restore, { method: 'POST', headers, body })).status).toBe(200)
  expect((await room.referee.caughtUp()).phones.phones).toMatchObject([
    { name: 'North', connected: true },
    { name: 'South', connected: true },
  ])

  await room.restart()
  expect(room.referee.phones).toMatchObject({ on: true, admission: 'locked', code })
  expect((await rejoin(room, latecomer.token)).you.status).toBe('admitted')
  await expect(rejoin(room, room.guests[1].token)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  await expect(asStaff(room, phone)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
})
