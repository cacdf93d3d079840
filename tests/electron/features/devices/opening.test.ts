import { once } from 'node:events'
import { connect as dial, createServer } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PHONES_OFF } from '../../../../shared/protocol/phone-messages'
import { connect, get } from '../../client'
import { HOUR, openRoom } from '../../host/room'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import { AT_THE_CAFE, machine } from '../../host/phones/machine'

/** Linux answers on all of 127/8, so this stands in for an address on the network. */
const BEYOND = '127.0.0.2'
const portOf = (room) => Number(new URL(room.running.refereeUrl).port)
const ask = (room, path, Host = '192.168.1.20') => get(room.running.refereeUrl, path, { Host })

async function fromBeyond(room) {
  const socket = dial(portOf(room), BEYOND).resume()
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return socket
}

describe.runIf(process.platform === 'linux')('the port', () => {
  test('is open beyond loopback only while phones are on, and no page on loopback notices', async () => {
    const room = await openRoom()
    await expect(fromBeyond(room)).rejects.toThrow('ECONNREFUSED')
    await room.referee.do('phones.turn', { on: true })
    const dropped = once(await fromBeyond(room), 'close')
    const phone = await join(room, 'Amara')

    await room.referee.do('phones.turn', { on: false })
    await dropped
    expect(await phone.closed).toBe(PHONES_OFF)
    await expect(fromBeyond(room)).rejects.toThrow('ECONNREFUSED')
    await room.referee.start()
    expect((await room.screen.caughtUp()).match.game).toBe('call-me')
  })

  test('ends up as the last of several quick turns left it', async () => {
    const room = await openRoom()
    await Promise.all(
      [true, false, true, false].map((on) => room.referee.do('phones.turn', { on })),
    )
    await expect(fromBeyond(room)).rejects.toThrow('ECONNREFUSED')
    expect((await connect(room.running.refereeUrl)).phones.on).toBe(false)
  })

  async function occupy(port) {
    const other = createServer().listen(port, BEYOND)
    onTestFinished(() => void other.close())
    await once(other, 'listening')
  }

  test('leaves phones off, and says why, if another program has it on the network', async () => {
    const room = await openRoom()
    await occupy(portOf(room))
    const { message } = await room.referee.send('phones.turn', { on: true })
    expect(message).toContain(`Phones stay off: port ${portOf(room)} is in use on the network`)
    expect((await connect(room.running.refereeUrl)).phones.on).toBe(false)
  })

  test('being taken does not keep the app from opening after a restart', async () => {
    const options = {}
    const room = await openRoom(options)
    await room.referee.do('phones.turn', { on: true })
    const port = portOf(room)
    options.port = port
    await room.restart(() => occupy(port))
    expect(portOf(room)).toBe(port)
    expect(room.referee.phones).toMatchObject({
      on: false,
      trouble: expect.stringContaining('in use'),
    })
  })

  test('opens again after a restart that evening, with the panel still on loopback', async () => {
    const room = await roomWithPhones([], AT_THE_CAFE)
    const { code } = room.referee.phones
    await room.restart(() => room.world.pass(HOUR))
    expect(room.referee.phones).toMatchObject({ on: true, admission: 'open', code })
    expect(new URL(room.running.refereeUrl).hostname).toBe('127.0.0.1')
    expect(new URL(room.running.screenUrl).hostname).toBe('127.0.0.1')
    await fromBeyond(room)
  })

  test.each([
    ['closed', (room) => room.restart(() => room.world.pass(20 * HOUR))],
    ['left open', (room) => room.pass(7 * HOUR)],
  ])(
    'is shut the next day if the app was %s, and only admitted phones carry over',
    async (_, wait) => {
      const room = await roomWithPhones(['Amara'], AT_THE_CAFE)
      const { code } = room.referee.phones
      await wait(room)
      await expect(fromBeyond(room)).rejects.toThrow('ECONNREFUSED')
      expect(room.referee.phones).toMatchObject({ on: false, admission: 'ask' })

      await room.referee.do('phones.turn', { on: true })
      expect(room.referee.phones.code).not.toBe(code)
      expect(room.referee.screen.joining.names).toEqual([])
      expect((await rejoin(room, room.guests[0].token)).you.status).toBe('admitted')
      expect((await room.screen.caughtUp()).screen.joining.names).toEqual(['Amara'])
    },
  )

  test('stays open under --lan, where phones start on and each evening has its own code', async () => {
    const room = await openRoom({ lan: true, ...AT_THE_CAFE })
    const { on, code } = room.referee.phones
    expect(on).toBe(true)
    expect(room.running.phoneUrl).toBe(`http://192.168.1.20:${portOf(room)}/phone/#code=${code}`)
    await room.pass(7 * HOUR)
    expect(room.referee.phones.on).toBe(true)
    expect(room.referee.phones.code).not.toBe(code)
    await room.referee.do('phones.turn', { on: false })
    await fromBeyond(room)
  })
})

test('phones stay on for as long as the evening goes on', async () => {
  const room = await roomWithPhones([], AT_THE_CAFE)
  const { code } = room.referee.phones
  await room.pass(5 * HOUR)
  await room.referee.start()
  await room.pass(3 * HOUR)
  await room.restart()
  expect(room.referee.phones).toMatchObject({ on: true, code })
})

test('the bare address leads a phone to its page, and the laptop to the panel', async () => {
  const room = await openRoom(AT_THE_CAFE)
  expect((await ask(room, '/')).status).toBe(403)
  await room.referee.do('phones.turn', { on: true })
  expect((await ask(room, '/')).headers.location).toBe('/phone/')
  expect((await ask(room, '/', 'localhost')).headers.location).toBe('/referee/')
})

test('a change of network reaches the big screen by itself, and the panel says so', async () => {
  let adapters = [['wlan0', '192.168.1.20']]
  const room = await roomWithPhones([], { interfaces: () => machine(...adapters) })
  adapters = [['docker0', '172.17.0.1']]
  await room.pass(5000)
  expect(room.screen.screen.joining).toBeNull()
  expect(room.referee.phones.network.inUse).toBeNull()

  adapters = [['wlan0', '172.20.10.2']]
  await room.pass(5000)
  expect(room.screen.screen.joining.address).toBe(`172.20.10.2:${portOf(room)}`)
  expect(room.referee.phones.network.movedFrom).toBe('192.168.1.20')
})

test('the referee can pick any address that the machine has, and it is remembered', async () => {
  const interfaces = () => machine(['wlan0', '192.168.1.20'], ['tun0', '10.8.0.2'])
  const room = await roomWithPhones([], { interfaces })
  const refusal = await room.referee.send('phones.address', { address: '10.9.9.9' })
  expect(refusal.code).toBe('no-such-address')
  await room.referee.do('phones.address', { address: '10.8.0.2' })
  await room.restart()
  expect(room.screen.screen.joining.url).toContain('http://10.8.0.2:')
  await room.referee.do('phones.address', { address: null })
  expect(room.referee.phones.network).toMatchObject({ inUse: '192.168.1.20', movedFrom: null })
})
