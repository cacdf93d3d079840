import { expect, test } from 'vitest'
import { get, tokenOf } from '../../client'
import { runHere } from '../../command-line/in-this-process'
import { filesHolding } from '../../data-folder'
import { start } from '../../host/private-events/events'
import { HOUR, openRoom } from '../../host/room'

const MINUTE = 60_000
const pin = '48151623'
const LIGHT = { settings: { theme: 'light' } }

async function lockedRoom() {
  const room = await openRoom()
  expect(room.referee.pin.state).toBe('none')
  await room.referee.do('player.add', { name: 'North' })
  await room.referee.do('pin.set', { pin })
  return room
}

const isLocked = async ({ referee }) =>
  (await referee.send('settings.change', LIGHT)).code === 'pin-needed'
const tryPin = async ({ referee }, typed) => (await referee.send('pin.unlock', { pin: typed })).code

test('the PIN opens what it guards for five minutes, and is in no file', async () => {
  const room = await lockedRoom()
  const { refereeUrl } = room.running
  const headers = { authorization: `Bearer ${tokenOf(refereeUrl)}` }
  const exported = async () => (await get(refereeUrl, '/api/exports/players.csv', headers)).status
  expect([await isLocked(room), await exported()]).toEqual([true, 423])
  await room.referee.do('pin.unlock', { pin })
  expect([await isLocked(room), await exported()]).toEqual([false, 200])
  await room.pass(5 * MINUTE)
  expect([room.referee.pin.state, await exported()]).toEqual(['locked', 423])
  expect(filesHolding(room.folder, new RegExp(pin))).toEqual([])
})

test('it locks again while the lid is shut', async () => {
  const room = await lockedRoom()
  await room.referee.do('pin.unlock', { pin })
  room.world.sleep(HOUR)
  expect([await isLocked(room), room.referee.pin.state]).toEqual([true, 'locked'])
})

test('an evening never needs it, nor does the command line', async () => {
  const room = await lockedRoom()
  await room.referee.start()
  await room.referee.do('settings.change', { settings: { muted: true } })
  await room.referee.do('venue.change-table', { tableId: 2, closed: true })
  const { stdout } = await runHere(['export', 'players', '--data', room.folder])
  expect(stdout).toContain('North')
})

test('five wrong tries, even at once, start a wait that doubles and outlasts a restart', async () => {
  const room = await lockedRoom()
  const codes = await Promise.all(
    ['0000', '0001', '0002', '0003', '0004', pin].map((each) => tryPin(room, each)),
  )
  expect(codes).toEqual([...Array(5).fill('wrong-pin'), 'too-often'])
  await room.restart()
  expect(await tryPin(room, pin)).toBe('too-often')
  await room.pass(MINUTE)
  expect(await tryPin(room, '0005')).toBe('wrong-pin')
  await room.pass(MINUTE)
  expect(await tryPin(room, pin)).toBe('too-often')
  await room.pass(MINUTE)
  expect(await tryPin(room, pin)).toBeUndefined()
})

test('a forgotten PIN goes after a day, unless it is typed meanwhile', async () => {
  const room = await lockedRoom()
  await room.referee.do('pin.forgotten')
  expect(room.referee.pin.removedAt).toBe(room.world.now() + 24 * HOUR)
  await room.referee.do('pin.unlock', { pin })
  await room.restart(() => room.world.pass(25 * HOUR))
  expect(await isLocked(room)).toBe(true)

  await room.referee.do('pin.forgotten')
  await room.pass(23 * HOUR)
  expect(await isLocked(room)).toBe(true)
  await room.pass(HOUR)
  expect([room.referee.pin.state, await isLocked(room)]).toEqual(['none', false])
})

test('neither a private event nor a backup from before the PIN is a way round it', async () => {
  const room = await openRoom()
  await room.referee.do('player.add', { name: 'North' })
  await room.running.host.store.backups.shelve('restore', room.world.now())
  await room.referee.do('pin.set', { pin })
  await start(room)
  expect(await isLocked(room)).toBe(true)
  await room.referee.do('event.end')
  await room.referee.do('pin.unlock', { pin })
  const [{ name }] = (await room.referee.do('backup.list')).backups
  await room.referee.do('backup.restore', { name })
  expect(await isLocked(await room.restart())).toBe(true)
})
