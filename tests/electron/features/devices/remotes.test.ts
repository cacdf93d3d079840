import { writeFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '../../../../shared/protocol/messages'
import { connect, DEAL, get, START_ROUND, tokenOf } from '../../client'
import { HOUR } from '../../host/room'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import { AT_THE_CAFE } from '../../host/phones/machine'

const asPanel = (room, { token }) =>
  connect(new URL(`#token=${token}`, room.running.refereeUrl).href)
const fetchBackup = (room, token) =>
  fetch(new URL('/api/backup', room.running.refereeUrl), {
    headers: { Authorization: `Bearer ${token}` },
  })

async function roomWithRemote() {
  const room = await roomWithPhones(['North', 'East'], AT_THE_CAFE)
  const phoneId = room.referee.phones.phones[0].id
  await room.referee.do('phones.remote', { phoneId, granted: true })
  return { room, phoneId, phone: await room.guests[0].caughtUp() }
}

test('only the phone that was granted it opens the panel, and no page is told its token', async () => {
  const { room, phone } = await roomWithRemote()
  expect(phone.you.remote).toBe(true)
  await (await asPanel(room, phone)).start()
  expect((await room.screen.caughtUp()).match.game).toBe('call-me')
  await expect(asPanel(room, room.guests[1])).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  expect(JSON.stringify([room.screen.received, room.referee.received])).not.toContain(phone.token)
})

test.each([
  ['it is revoked', (phoneId) => ['phones.remote', { phoneId, granted: false }]],
  ['its phone is removed', (phoneId) => ['phones.remove', { phoneId }]],
  ['phones go off', () => ['phones.turn', { on: false }]],
])('a remote is dropped at once when %s', async (_, command) => {
  const { room, phone, phoneId } = await roomWithRemote()
  const remote = await asPanel(room, phone)
  const matchId = await remote.start()
  const headers = { Authorization: `Bearer ${phone.token}` }
  const download = () => get(room.running.refereeUrl, `/api/matches/${matchId}/file`, headers)
  expect((await download()).status).toBe(200)

  await room.referee.do(...command(phoneId))
  expect(await remote.closed).toBe(UNKNOWN_TOKEN)
  await expect(asPanel(room, phone)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  expect((await download()).status).toBe(401)
})

test('a remote outlasts a restart, and what it sends again afterwards is not done twice', async () => {
  const { room, phone } = await roomWithRemote()
  await (await asPanel(room, phone)).do('phones.new-code', {}, 'once')
  await room.restart()
  const { code } = room.referee.phones
  const remote = await asPanel(room, phone)
  await remote.do('phones.new-code', {}, 'once')
  expect(remote.phones.code).toBe(code)
})

test('a remote does not outlast the evening', async () => {
  const { room, phone } = await roomWithRemote()
  await room.restart(() => room.world.pass(24 * HOUR))
  await room.referee.do('phones.turn', { on: true })
  await expect(asPanel(room, phone)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
})

test('auto-deal runs on for a remote alone, and stops when that goes too', async () => {
  const { room, phone, phoneId } = await roomWithRemote()
  const remote = await asPanel(room, phone)
  await remote.do('settings.change', { settings: { playingToo: true } })
  await remote.start()
  await remote.play(START_ROUND, DEAL)
  room.referee.socket.close()
  await room.referee.closed
  expect((await remote.caughtUp()).match.timer.frozen).toBe(false)
  const frozen = room.screen.next(({ match }) => match?.timer.frozen)
  await expect(remote.do('phones.remote', { phoneId, granted: false })).rejects.toThrow('Closed')
  expect((await frozen).match.timer.countdownMs).toBeNull()
})

test('a restore cuts no phone off, and brings back no old code, phone or remote', async () => {
  const { room, phone, phoneId } = await roomWithRemote()
  const token = tokenOf(room.running.refereeUrl)
  const body = await (await fetchBackup(room, token)).arrayBuffer()
  await room.referee.do('phones.remote', { phoneId, granted: false })
  await room.referee.do('phones.remove', { phoneId: room.referee.phones.phones[1].id })
  const latecomer = await join(room, 'South')
  await room.referee.do('phones.new-code')
  await room.referee.do('phones.admission', { mode: 'locked' })
  const { code } = room.referee.phones

  const restore = new URL('/api/backup/restore', room.running.refereeUrl)
  const headers = { Authorization: `Bearer ${token}` }
  expect((await fetch(restore, { method: 'POST', headers, body })).status).toBe(200)
  expect((await room.referee.caughtUp()).phones.phones).toMatchObject([
    { name: 'North', connected: true },
    { name: 'South', connected: true },
  ])

  await room.restart()
  expect(room.referee.phones).toMatchObject({ on: true, admission: 'locked', code })
  expect((await rejoin(room, latecomer.token)).you.status).toBe('admitted')
  await expect(rejoin(room, room.guests[1].token)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
  await expect(asPanel(room, phone)).rejects.toThrow(`${UNKNOWN_TOKEN}`)
})

test('a backup that replaces a damaged database comes with phones off', async () => {
  const rescuer = { consent: async () => undefined, restored: () => undefined }
  const room = await roomWithPhones(['North'], { rescuer })
  await room.running.host.store.backups.shelve('restore', room.world.now())
  await room.restart(() => writeFileSync(joinPath(room.folder, 'close-call.db'), 'x'.repeat(9000)))
  expect(room.referee.players).toHaveLength(1)
  expect(room.referee.phones).toMatchObject({ on: false, phones: [] })
})
