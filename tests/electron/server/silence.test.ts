import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LIMITS } from '../../../electron/server/limits'
import { Crowd } from '../../../electron/server/crowd'
import { range } from '../../shared/games/people/table'
import { openSocket } from '../client'
import { roomWithPhones } from '../host/phones/guests'

const DROPPED = 1006

function fake(...toFake) {
  vi.useFakeTimers({ toFake })
  onTestFinished(() => void vi.useRealTimers())
}

test('a socket that says no hello in ten seconds is dropped', async () => {
  const { running, referee } = await roomWithPhones()
  fake('setTimeout', 'clearTimeout')
  const [prompt, silent] = range(0, 2).map(() => openSocket(running.refereeUrl, {}, '/ws/phone'))
  await Promise.all([once(prompt, 'open'), once(silent, 'open')])
  vi.advanceTimersByTime(9999)
  prompt.send(JSON.stringify({ type: 'knock', code: referee.phones.code }))
  await once(prompt, 'message')

  vi.advanceTimersByTime(1)
  expect((await once(silent, 'close'))[0]).toBe(DROPPED)
  prompt.ping()
  await once(prompt, 'pong')
})

test('a phone that answers no ping for fifteen seconds is dropped, and one that does stays', async () => {
  fake('setInterval', 'clearInterval')
  const [gone, there] = (await roomWithPhones(['North', 'East'])).guests
  gone.socket.pong = () => undefined
  async function passFiveSeconds() {
    vi.advanceTimersByTime(5000)
    await once(there.socket, 'ping')
    await there.do('ping')
  }

  await passFiveSeconds()
  await passFiveSeconds()
  await gone.do('ping')
  await passFiveSeconds()
  expect(await gone.closed).toBe(DROPPED)
  await passFiveSeconds()
})

test('a phone that leaves over a megabyte unread is dropped', async () => {
  // Or its unanswered pings would have it dropped.
  fake('setInterval', 'clearInterval')
  const room = await roomWithPhones(['North'])

  room.guests[0].socket.pause()
  // More than the system's own buffers take.
  room.running.host.store.settings.change({ venueName: 'x'.repeat(40 * LIMITS.droppedBytes) })
  await room.referee.next((message) => message.phones?.phones[0].connected === false)
})

test('a connection whose answer is left unread is closed', async () => {
  const { running } = await roomWithPhones()
  const {
    network,
    host: { store },
  } = running
  const logoPath = '/api/logo/large'
  store.pictures.put('logo', { type: 'image/png', bytes: Buffer.alloc(15_000_000) })
  store.settings.remember('logoPath', logoPath)
  const { unreadAnswerMs } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { unreadAnswerMs }))
  LIMITS.unreadAnswerMs = 50

  const { server, port } = network.listener
  const reader = connect(port, '127.0.0.1').pause()
  onTestFinished(() => void reader.destroy())
  reader.write(`GET ${logoPath} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n\r\n`)
  const [{ socket }] = await once(server, 'request')
  await once(socket, 'close')
  const received = Buffer.concat(await reader.toArray())
  expect(received.toString('latin1', 0, 12)).toBe('HTTP/1.1 200')
  expect(received.length).toBeLessThan(15_000_000)
})

test('a full house of players turns a newcomer away, until one of them leaves', () => {
  const crowd = new Crowd()
  const evict = vi.fn()
  const player = (number) => ({ address: `phone ${number}`, isAdmitted: () => true, evict })
  const players = range(0, LIMITS.socketsInAll).map(player)
  expect(players.every((each) => crowd.add(each))).toBe(true)
  expect(crowd.add(player('late'))).toBe(false)
  crowd.delete(players[0])
  expect(crowd.add(player('late'))).toBe(true)
  expect(evict).not.toHaveBeenCalled()
})
