import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { connect } from '../../client'
import { roomWithPhones } from '../../host/phones/guests'
import { openRoom } from '../../host/room'

const REPLAY = {
  since: 'the telltale card',
  seconds: 2,
  outline: [0, 3, 100, 41],
  marks: [0.62],
  playing: null,
}

async function showing(room, replay = REPLAY) {
  await room.referee.do('microphone.turn', { on: true })
  await room.referee.do('microphone.show', { replay })
  await room.screen.caughtUp()
  return room
}

test('the big screen says that it is listening until the last panel stops', async () => {
  const { referee, screen, running } = await openRoom()
  const second = await connect(running.refereeUrl)
  const listening = async () => (await screen.caughtUp()).microphone.listening
  expect(await listening()).toBe(false)
  await referee.do('microphone.turn', { on: true })
  await second.do('microphone.turn', { on: false })
  expect(await listening()).toBe(true)
  await second.do('microphone.turn', { on: true })
  await referee.do('microphone.turn', { on: false })
  expect(await listening()).toBe(true)
  await second.do('microphone.turn', { on: false })
  expect(await listening()).toBe(false)
})

test('a panel that closes takes its sign and its replay off the big screen', async () => {
  const { referee, screen } = await showing(await openRoom())
  expect(screen.microphone).toEqual({ listening: true, replay: REPLAY })
  referee.socket.close()
  await expect.poll(() => screen.microphone).toEqual({ listening: false, replay: null })
})

test('the microphone is off after a restart', async () => {
  const room = await showing(await openRoom())
  await room.restart()
  expect(room.screen.microphone).toEqual({ listening: false, replay: null })
})

test('a big screen that connects during playback picks up the playhead', async () => {
  const room = await showing(await openRoom(), { ...REPLAY, playing: { from: 0.5, speed: 0.25 } })
  await room.pass(2000)
  const late = await connect(room.running.screenUrl)
  expect(late.microphone.replay.playing).toEqual({ from: 1, speed: 0.25 })
})

test('a replay reaches no phone, no other panel and no file', async () => {
  const room = await roomWithPhones(['North'])
  const second = await connect(room.running.refereeUrl)
  await room.referee.start()
  await showing(room)
  const heard = async (client) => JSON.stringify((await client.caughtUp()).received)
  expect(await heard(room.screen)).toContain('telltale')
  expect(await heard(second)).not.toContain('telltale')
  expect(await heard(room.guests[0])).not.toMatch(/telltale|microphone/)

  const files = readdirSync(room.folder, { recursive: true, withFileTypes: true })
  const stored = files
    .filter((file) => file.isFile() && !file.name.startsWith('lock'))
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))
    .join()
  expect(stored).toContain('North')
  expect(stored).not.toMatch(/telltale|microphone/)
})

test('the host takes only a coarse picture, and only from a panel that is listening', async () => {
  const { referee, screen } = await openRoom()
  const codeFor = async (replay) => (await referee.send('microphone.show', { replay })).code
  expect(await codeFor(REPLAY)).toBe('not-listening')
  await referee.do('microphone.turn', { on: true })
  expect(await codeFor({ ...REPLAY, outline: Array(401).fill(1) })).toBe('malformed')
  expect(await codeFor({ ...REPLAY, samples: [0.1] })).toBe('malformed')
  expect((await screen.send('microphone.turn', { on: true })).code).toBe('not-allowed')
})
