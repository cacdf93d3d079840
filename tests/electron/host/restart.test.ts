import { createServer } from 'node:net'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { DEAL, START_ROUND } from '../client'
import { execute } from '../data-folder'
import { HOUR, openRoom } from './room'

test('a restart keeps the settings, the card on show and the card to come', async () => {
  const room = await openRoom()
  await room.referee.do('settings.change', { settings: { theme: 'light' } })
  await room.referee.do('settings.change', { settings: { muted: true } })
  await room.referee.start()
  await room.referee.play(START_ROUND, DEAL)
  const dealt = room.referee.match.view
  await room.referee.undo()
  const shown = room.referee.match.view

  const { referee, screen } = await room.restart()
  expect(screen.screen.settings).toMatchObject({ theme: 'light', muted: true })
  expect(screen.match.view).toEqual(shown)
  await referee.play(DEAL)
  expect(referee.match.view).toEqual(dealt)
})

test('a finished match keeps its table that evening, and is not back on the big screen next day', async () => {
  const room = await openRoom()
  await room.referee.start()
  await room.referee.play({ type: 'end-match' })
  expect((await room.restart()).referee.match).toMatchObject({ finished: true })
  await room.restart(() => room.world.sleep(24 * HOUR))
  expect([room.screen.match, room.referee.match, room.referee.sittings]).toEqual([null, null, []])
})

test.each([
  ['newer rules', 'UPDATE matches SET rules_version = 99', /newer Call Me rules/],
  ['an unreadable move', `UPDATE moves SET move = '{"ty'`, /saved moves cannot be played/],
  ['an illegal move', `UPDATE moves SET move = '{"type":"sit-in","seat":0}'`, /saved moves cannot/],
])('a match with %s keeps nobody out, and resuming it says why', async (_, spoil, cause) => {
  const room = await openRoom()
  const matchId = await room.referee.start()
  await room.referee.play(START_ROUND)
  const { referee } = await room.restart(() => execute(room.folder, spoil))

  expect(referee.match).toBeNull()
  expect((await referee.send('match.resume', { matchId })).message).toMatch(cause)
})

test('when the remembered port is taken, the host finds another', async () => {
  const options = { port: 0 }
  const room = await openRoom(options)
  const { port } = new URL(room.running.screenUrl)
  const other = createServer()
  onTestFinished(() => other.close())
  options.port = undefined
  await room.restart(() => once(other.listen(Number(port), '127.0.0.1'), 'listening'))
  expect(new URL(room.running.screenUrl).port).not.toBe(port)
})
