import { expect, test } from 'vitest'
import { connect, DEAL, PLAYERS, START_ROUND } from '../client'
import { everyRow, rows } from '../data-folder'
import { openRoom } from '../host/room'

test('a repeated id is acknowledged and not applied again, after a restart too', async () => {
  const room = await openRoom()
  const start = ['match.start', { game: 'call-me', players: PLAYERS }, 'start']
  const started = await room.referee.do(...start)
  await room.referee.play(START_ROUND)
  const deal = ['match.move', { ...room.referee.target, move: DEAL }, 'deal']
  await room.referee.do(...deal)
  const undo = ['match.undo', room.referee.target, 'undo']
  await room.referee.do(...undo)

  for (const launch of ['first', 'second']) {
    const disk = everyRow(room.folder)
    expect(await room.referee.do(...start), launch).toEqual(started)
    expect(await room.referee.do(...deal), launch).toEqual({ revision: 2 })
    expect(await room.referee.do(...undo), launch).toEqual({ revision: 3 })
    expect(everyRow(room.folder), launch).toEqual(disk)
    await room.restart()
  }
})

test('a panel that reconnects may repeat any command', async () => {
  const { referee, running } = await openRoom()
  const add = ['player.add', { name: 'Ann' }, 'add']
  const go = ['table.freeze', { frozen: false }, 'go']
  await referee.start()
  await referee.do(...add)
  await referee.do(...go)
  await referee.do('table.freeze', { frozen: true })

  const again = await connect(running.refereeUrl)
  await again.do(...add)
  await again.do(...go)
  expect(again.players).toHaveLength(4)
  expect(again.match.timer.frozen).toBe(true)
})

test('of two panels that deal at once, one deals and the other is told it was stale', async () => {
  const { referee, running, folder } = await openRoom()
  await referee.start()
  await referee.play(START_ROUND)
  const panels = [referee, await connect(running.refereeUrl)]
  const deal = { ...referee.target, move: DEAL }

  const answers = await Promise.all(panels.map((panel) => panel.send('match.move', deal)))
  expect(answers.map(({ type, code }) => code ?? type).sort()).toEqual(['ack', 'stale'])
  expect(rows(folder, 'SELECT revision FROM moves')).toHaveLength(2)
})

test.each([
  ['match.undo', { revision: 0 }, 'stale'],
  ['match.undo', { revision: 2 }, 'stale'],
  ['match.redo', {}, 'nothing-to-redo'],
  ['match.move', { move: { type: 'join' } }, 'wrong-phase'],
  ['match.move', { move: { type: 'cheat' } }, 'malformed'],
  ['match.move', { move: DEAL, revision: '1' }, 'malformed'],
  ['match.move', {}, 'malformed'],
  ['match.move', { move: DEAL, matchId: 'other' }, 'no-such-match'],
  ['match.resume', { matchId: 'other' }, 'no-such-match'],
  ['table.spotlight', { question: 7 }, 'malformed'],
  ['table.cover', { cover: { kind: 'teams' } }, 'no-teams'],
  ['settings.change', { settings: { paceMs: 1 } }, 'malformed'],
  ['match.win', {}, 'unknown-command'],
  ['constructor', {}, 'unknown-command'],
])('%s with %j is refused as %s, and changes nothing', async (type, fields, code) => {
  const { referee, folder, running } = await openRoom()
  await referee.start()
  await referee.play(START_ROUND)
  const [disk, { match, screen: shown }] = [everyRow(folder), referee]

  const answer = await referee.send(type, { ...referee.target, ...fields })
  expect(answer).toMatchObject({ type: 'refusal', code })
  expect(everyRow(folder)).toEqual(disk)
  expect(await connect(running.refereeUrl)).toMatchObject({ match, screen: shown })
})

test.each([
  ['nothing', ''],
  ['half a message', '{"id":"1","type":"ma'],
  ['null', 'null'],
  ['no id', '{"type":"result.page"}'],
  ['deeply nested lists', '['.repeat(100_000) + ']'.repeat(100_000)],
  [
    'a command with options nested without end',
    `{"id":"1","type":"order.add","step":{"kind":"game","game":"Go","options":{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}}}`,
  ],
  ['bytes', Buffer.from([0xff, 0, 0xfe])],
])('a message of %s is refused, and the socket still works', async (_, message) => {
  const { referee } = await openRoom()
  referee.socket.send(message)
  const answer = await referee.next(({ type }) => type === 'refusal')
  expect(answer).toMatchObject({ id: null, code: 'malformed' })
  expect(await referee.history()).toEqual([])
})

test('an oversized message closes that socket alone', async () => {
  const { referee, screen } = await openRoom()
  screen.socket.send('x'.repeat(300_000))
  expect(await screen.closed).toBe(1009)
  await expect.poll(() => referee.screen.screens).toBe(0)
})

test('pings are answered, and do not crowd out the memory of a command', async () => {
  const { referee, screen } = await openRoom()
  const tea = { step: { kind: 'break', minutes: 10 } }
  await referee.do('order.add', tea, 'once')
  for (let ping = 0; ping < 250; ping += 1) await referee.do('ping')
  await referee.do('order.add', tea, 'once')
  await screen.do('ping')
  expect(screen.order.slots).toHaveLength(1)
})
