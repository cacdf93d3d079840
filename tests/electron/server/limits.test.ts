import { once } from 'node:events'
import { connect } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import WebSocket from 'ws'
import { OPEN_ELSEWHERE, TOO_MANY_CODES, WRONG_CODE } from '@shared/protocol/phone-messages'
import { LIMITS } from '../../../electron/server/limits'
import { range } from '../../shared/games/people/table'
import { get, greeted, tokenOf } from '../client'
import { knock, rejoin, roomWithPhones } from '../host/phones/guests'
import { stopTheClock } from '../host/phones/stopped-clock'

const MESSAGE_TOO_BIG = 1009
const portOf = (room) => Number(new URL(room.running.refereeUrl).port)
/** macOS has only one loopback address. */
const withNeighbours = test.skipIf(process.platform === 'darwin')

function knockFrom(room, neighbour, code = room.referee.phones.code) {
  const localAddress = `127.0.0.${neighbour + 2}`
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(room)}/ws/phone`, { localAddress })
  onTestFinished(() => socket.terminate())
  return greeted(socket, { type: 'knock', code })
}

/** Filling a limit that suits 150 phones is slow, and `full-room.test.ts` shows that they do. */
function lower(limits) {
  const before = { ...LIMITS }
  Object.assign(LIMITS, limits)
  onTestFinished(() => void Object.assign(LIMITS, before))
}

let guesses = 0

async function guessWrongly(knocking, times) {
  for (let tries = 0; tries < times; tries += 1) {
    await expect(knocking(`A${(guesses += 1)}`)).rejects.toThrow(`Closed with ${WRONG_CODE}`)
  }
}

test('after sixty wrong codes an address waits six seconds, but its tokens still work', async () => {
  const room = await roomWithPhones(['North'])
  await guessWrongly((code) => knock(room, code), 60)
  await expect(knock(room)).rejects.toThrow(`Closed with ${TOO_MANY_CODES}`)
  expect((await rejoin(room, room.guests[0].token)).you.status).toBe('admitted')
  await room.pass(6000)
  expect((await knock(room)).you.status).toBe('choosing')
})

withNeighbours(
  'one guesser shuts out no neighbour, and two hundred wrong codes in all pause newcomers only',
  async () => {
    const room = await roomWithPhones(['North'])
    for (const [neighbour, times] of [60, 60, 60, 20].entries()) {
      await knockFrom(room, neighbour)
      await guessWrongly((code) => knockFrom(room, neighbour, code), times)
    }
    await expect(knock(room)).rejects.toThrow(`Closed with ${TOO_MANY_CODES}`)
    expect((await rejoin(room, room.guests[0].token)).you.status).toBe('admitted')
    await room.pass(3000)
    expect((await knock(room)).you.status).toBe('choosing')
  },
)

test('an address may give three hundred names, and then one every ten seconds', async () => {
  const room = await roomWithPhones()
  await room.referee.do('phones.admission', { mode: 'ask' })
  // Each socket keeps within its own burst of messages.
  for (let sockets = 0; sockets < 12; sockets += 1) {
    const phone = await knock(room)
    const asked = range(0, 25).flatMap(() => [
      phone.do('join', { name: 'X' }),
      phone.do('withdraw'),
    ])
    await Promise.all(asked)
  }
  const phone = await knock(room)
  expect(await phone.send('join', { name: 'North' })).toMatchObject({ code: 'too-many-joins' })
  await room.pass(10_000)
  await phone.do('join', { name: 'North' })
})

test('a message over 4 KB, or a first one over 1 KB, closes that socket alone', async () => {
  const room = await roomWithPhones(['North', 'East'])
  const [north, east] = room.guests
  await north.do('ping', { padding: 'x'.repeat(4000) })
  const tooBig = `Closed with ${MESSAGE_TOO_BIG}`
  await expect(north.send('ping', { padding: 'x'.repeat(4096) })).rejects.toThrow(tooBig)
  await expect(knock(room, 'x'.repeat(1024))).rejects.toThrow(tooBig)
  await east.do('ping')
})

test('a phone’s fourth socket closes its first', async () => {
  const room = await roomWithPhones(['North'])
  const [first] = room.guests
  const tabs = []
  while (tabs.length < 3) tabs.push(await rejoin(room, first.token))
  expect(await first.closed).toBe(OPEN_ELSEWHERE)
  for (const tab of tabs) await tab.do('ping')
})

test('at an address’s limit of sockets the oldest stranger makes way, and never a player', async () => {
  lower({ socketsByAddress: 8 })
  const room = await roomWithPhones(['North'])
  const strangers = []
  while (strangers.length < LIMITS.socketsByAddress) strangers.push(await knock(room))
  await strangers[0].closed
  await rejoin(room, room.guests[0].token)
  await strangers[1].closed
  for (const phone of [room.guests[0], strangers[2]]) await phone.do('ping')
})

withNeighbours('a room full of strangers’ sockets still has a place for a token', async () => {
  lower({ socketsInAll: 20 })
  const room = await roomWithPhones(['North'])
  const strangers = []
  for (const count of range(1, LIMITS.socketsInAll))
    strangers.push(await knockFrom(room, count % 8))
  await strangers[0].do('ping')
  await rejoin(room, room.guests[0].token)
  await strangers[0].closed
})

test('an address that keeps opening sockets is told to slow down', async () => {
  stopTheClock()
  lower({ newSocketsByAddress: { burst: 20, perSecond: 2 } })
  const room = await roomWithPhones()
  const attempts = range(0, 21).map(() => rejoin(room, 'made up').catch(({ message }) => message))
  expect((await Promise.all(attempts)).filter((why) => why.endsWith('429'))).toHaveLength(1)
})

test('an address has only so many connections of any kind', async () => {
  lower({ connectionsByAddress: 20 })
  const room = await roomWithPhones()
  const idle = []
  onTestFinished(() => idle.forEach((socket) => socket.destroy()))
  while (idle.length < LIMITS.connectionsByAddress) {
    idle.push(connect(portOf(room), '127.0.0.1').on('error', () => undefined))
    await once(idle.at(-1), 'connect')
  }
  await expect.poll(() => idle.at(-1).destroyed).toBe(true)
  expect(idle[0].destroyed).toBe(false)
})

test('fetching a large logo again and again is refused, and the referee is still answered', async () => {
  lower({ requestsByAddress: { burst: 1000, perSecond: 100 } })
  stopTheClock()
  const { running } = await roomWithPhones()
  const headers = { authorization: `Bearer ${tokenOf(running.refereeUrl)}` }
  const body = Buffer.concat([Buffer.from('ffd8ff', 'hex'), Buffer.alloc(1_900_000)])
  const upload = await fetch(new URL('/api/logo', running.refereeUrl), {
    method: 'POST',
    headers,
    body,
  })
  const { logoPath } = await upload.json()

  const answers = await Promise.all(range(0, 30).map(() => get(running.refereeUrl, logoPath)))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 429]))
  expect((await get(running.refereeUrl, logoPath, headers)).status).toBe(200)
})
