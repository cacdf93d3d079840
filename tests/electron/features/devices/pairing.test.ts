import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ASKING_TO_PAIR, EVENING_NOT_OPEN, UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { connect, get, tokenOf } from '../../client'
import { filesHolding } from '../../data-folder'
import { AT_THE_CAFE } from '../../host/phones/machine'
import { HOUR, openRoom } from '../../host/room'
import { askToPair, closeCodeFor, pair } from '../../pairing'

const STAFF = { role: 'staff' }
const statusOf = async (room, path) => (await get(room.running.refereeUrl, path)).status
const open = (room, { token }) => connect(new URL(`#token=${token}`, room.running.refereeUrl).href)

async function invited(room) {
  await room.referee.do('devices.invite')
  return room.referee.devices.code
}

describe('pairing', () => {
  test('the code alone opens nothing, and one command makes it a table’s tablet', async () => {
    const room = await openRoom()
    const asker = await askToPair(room, (await invited(room)).toLowerCase())
    expect(await closeCodeFor(room, asker.token)).toBe(ASKING_TO_PAIR)
    expect((await room.referee.caughtUp()).devices.asking).toEqual([asker.number])

    await room.referee.do('devices.pair', { ...asker, duty: { role: 'table', tableId: 3 } })
    const tablet = await open(room, asker)
    expect([tablet.received.at(-1).role, tablet.table.name]).toEqual(['table', 'Table 3'])
    expect((await room.referee.caughtUp()).devices).toMatchObject({
      asking: [],
      paired: [{ name: 'Tablet 3', role: 'table', tableId: 3, connected: true }],
    })
    expect(room.referee.players).toEqual([])
    expect(filesHolding(room.folder, new RegExp(asker.token))).toEqual([])
  })

  test('an address that was only fetched, or whose page has gone, is not asking', async () => {
    const room = await openRoom()
    const code = await invited(room)
    expect(await statusOf(room, `/pair/${code}`)).toBe(302)
    const [stays, goes] = [await askToPair(room, code), await askToPair(room, code)]
    expect((await room.referee.caughtUp()).devices.asking).toEqual([stays.number, goes.number])
    await room.pass(20_000)
    await closeCodeFor(room, stays.token)
    await room.pass(20_000)
    expect(room.referee.devices.asking).toEqual([stays.number])
    const late = await room.referee.send('devices.pair', { ...goes, duty: STAFF })
    expect(late.message).toContain('stopped asking')
  })

  test('a device that is turned away has a token that is no use', async () => {
    const room = await openRoom()
    const asker = await askToPair(room, await invited(room))
    await room.referee.do('devices.turn-away', asker)
    expect(await closeCodeFor(room, asker.token)).toBe(UNKNOWN_TOKEN)
  })

  test.each([
    ['after ten minutes', (room) => room.pass(10 * 60_000)],
    ['when phones go off', (room) => room.referee.do('phones.turn', { on: false })],
    [
      'after twenty tries of the guests’ code',
      async (room) => {
        for (let tries = 0; tries < 20; tries += 1) {
          expect(await statusOf(room, `/pair/${room.referee.phones.code}`)).toBe(404)
        }
      },
    ],
  ])('the code stops working %s', async (_, happen) => {
    const room = await openRoom()
    const code = await invited(room)
    await happen(room)
    expect(await statusOf(room, `/pair/${code}`)).toBe(404)
    expect((await room.referee.caughtUp()).devices.code).toBeNull()
  })

  test('no two devices have one name, and one that is refused a name goes on asking', async () => {
    const room = await openRoom()
    await pair(room, { role: 'staff', name: 'Staff 1' })
    const asker = await askToPair(room, room.referee.devices.code)
    const twin = await room.referee.send('devices.pair', { ...asker, duty: STAFF, name: 'staff 1' })
    expect(twin.code).toBe('name-taken')
    await room.referee.do('devices.pair', { ...asker, duty: STAFF })
    expect(room.referee.devices.paired.map(({ name }) => name)).toEqual(['Staff 1', 'Staff 2'])
  })
})

describe('a paired device', () => {
  const DUTIES = [STAFF, { role: 'table', tableId: 2 }, { role: 'screen' }]

  test.each(DUTIES)('pairs again as $role with its name, and its old token dies', async (duty) => {
    const room = await openRoom()
    const old = await pair(room, { ...duty, name: 'Bar' })
    const page = await connect(old.url)
    const asker = await askToPair(room, room.referee.devices.code)
    await room.referee.do('devices.pair-again', { ...asker, deviceId: old.deviceId })
    expect(await page.closed).toBe(UNKNOWN_TOKEN)
    expect(await closeCodeFor(room, old.token)).toBe(UNKNOWN_TOKEN)
    expect((await open(room, asker)).received.at(-1).role).toBe(duty.role)
    expect((await room.referee.caughtUp()).devices.paired).toMatchObject([{ ...duty, name: 'Bar' }])
  })

  test.each(DUTIES)(
    'is hung up on as $role once revoked, and no restore undoes that',
    async (duty) => {
      const room = await openRoom()
      const [gone, kept] = [await pair(room, duty), await pair(room, STAFF)]
      const page = await connect(gone.url)
      await room.referee.do('player.add', { name: 'North' })
      await room.running.host.store.backups.shelve('restore', room.world.now())
      await room.referee.do('devices.revoke', gone)
      expect(await page.closed).toBe(UNKNOWN_TOKEN)

      const [{ name }] = (await room.referee.do('backup.list')).backups
      await room.referee.do('backup.restore', { name })
      await room.restart()
      expect(await closeCodeFor(room, gone.token)).toBe(UNKNOWN_TOKEN)
      expect((await open(room, kept)).received.at(-1).role).toBe('staff')
    },
  )

  test('does not come back with a backup that replaces a damaged database', async () => {
    const room = await openRoom({ rescuer: { consent: async () => {}, restored: () => {} } })
    await pair(room, STAFF)
    await room.referee.do('player.add', { name: 'North' })
    await room.running.host.store.backups.shelve('restore', room.world.now())
    await room.restart(() => writeFileSync(join(room.folder, 'close-call.db'), 'x'.repeat(9000)))
    expect(room.referee.players).toHaveLength(1)
    expect([room.referee.phones.on, room.referee.devices.paired]).toEqual([false, []])
  })

  test('is one screen under its own name, and forgetting that screen revokes it', async () => {
    const room = await openRoom()
    const { url, token, deviceId } = await pair(room, { role: 'screen', name: 'Bar TV' })
    await connect(`${url}&screen=any`)
    await room.referee.do('screen.rename', { screenId: deviceId, name: 'Door TV' })
    expect(room.referee.devices.paired).toMatchObject([{ name: 'Door TV' }])
    await room.referee.do('screen.forget', { screenId: deviceId })
    expect(await closeCodeFor(room, token)).toBe(UNKNOWN_TOKEN)
  })

  test('follows a move to another table, and cannot choose one for itself', async () => {
    const room = await openRoom()
    await room.referee.start()
    const { url, deviceId } = await pair(room, { role: 'table', tableId: 2 })
    const tablet = await connect(url)
    expect((await tablet.send('table.look', { tableId: 1 })).code).toBe('not-allowed')
    expect(tablet.match).toBeNull()
    await room.referee.do('devices.change', { deviceId, tableId: 1 })
    expect((await tablet.caughtUp()).match.game).toBe('call-me')
  })

  test('has nothing done twice that it sends again after a restart', async () => {
    const room = await openRoom()
    const device = await pair(room, STAFF)
    await (await open(room, device)).do('phones.admission', { mode: 'open' }, 'once')
    await room.referee.do('phones.admission', { mode: 'locked' })
    await room.restart()
    const staff = await open(room, device)
    await staff.do('phones.admission', { mode: 'open' }, 'once')
    expect(staff.phones.admission).toBe('locked')
  })
})

describe('on another evening', () => {
  test('a device gets nothing until phones are on, and nothing once they are off', async () => {
    const room = await openRoom()
    const device = await pair(room, STAFF)
    await room.restart(() => room.world.pass(24 * HOUR))
    await room.referee.start()
    expect(await closeCodeFor(room, device.token)).toBe(EVENING_NOT_OPEN)
    await room.referee.do('phones.turn', { on: true })
    const staff = await open(room, device)
    await room.referee.do('phones.turn', { on: false })
    expect(await staff.closed).toBe(EVENING_NOT_OPEN)
  })

  test.each([
    ['session.check-in', { name: 'North' }],
    ['phones.turn', { on: true }],
  ])('under --lan only a screen is in before %s', async (...command) => {
    const room = await openRoom({ lan: true, ...AT_THE_CAFE })
    const [device, tv] = [await pair(room, STAFF), await pair(room, { role: 'screen' })]
    const staff = await open(room, device)
    await room.pass(7 * HOUR)
    expect(await staff.closed).toBe(EVENING_NOT_OPEN)
    expect((await open(room, tv)).received.at(-1).role).toBe('screen')
    await room.referee.do(...command)
    expect((await open(room, device)).received.at(-1).role).toBe('staff')
  })
})

test('no device is told a token, the pairing code or the Wi-Fi’s password', async () => {
  const room = await openRoom(AT_THE_CAFE)
  await room.referee.do('devices.wifi', { wifi: { name: 'Café', password: 'open sesame' } })
  const devices = [await pair(room, STAFF), await pair(room, { role: 'table', tableId: 1 })]
  const { refereeUrl, screenUrl } = room.running
  const tokens = [tokenOf(refereeUrl), tokenOf(screenUrl), ...devices.map(({ token }) => token)]
  for (const { url } of devices) {
    const heard = JSON.stringify((await connect(url)).received)
    for (const secret of [...tokens, room.referee.devices.code, 'sesame']) {
      expect(heard).not.toContain(secret)
    }
  }
})
