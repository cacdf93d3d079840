import { expect, test, vi } from 'vitest'
import { WINDOW_MS } from '../../../../electron/features/close-calls/races'
import { connect, DEAL, START_ROUND } from '../../client'
import {
  autoDealingAt,
  cardsDealtIn,
  COUNTDOWN,
  dealAt,
  namesAt,
  PACE,
  screenAt,
  whoIsWhere,
} from '../../host/many-tables'
import { join, roomWithPhones } from '../../host/phones/guests'
import { tapOf } from '../../host/phones/links'
import { openRoom } from '../../host/room'
import { pair } from '../../pairing'

const CUBES = { decks: [['cube', 'cube', 'cube']] }
const TO_A_CLOSE_CALL = [START_ROUND, DEAL, DEAL, { type: 'close-call' }]
const BLANK = { cover: { kind: 'blank' } }

const all = (clients) => Promise.all(clients.map((client) => client.caughtUp()))

test('each table deals at its own pace, and waits under its own cover or freeze', async () => {
  const room = await openRoom()
  const panels = await autoDealingAt(room, 2)
  const [first, second] = panels
  await second.do('table.settings', { settings: { paceMs: 2 * PACE } })
  expect(await cardsDealtIn(room, panels, COUNTDOWN + 2 * PACE)).toEqual([3, 2])

  await first.do('table.cover', BLANK)
  expect(await cardsDealtIn(room, panels, 2 * PACE)).toEqual([0, 1])
  expect([first.table.cover, second.table.cover]).toEqual([BLANK.cover, null])

  await first.do('table.cover', { cover: null })
  await second.do('table.freeze', { frozen: true })
  expect(await cardsDealtIn(room, panels, COUNTDOWN + PACE)).toEqual([2, 0])
})

test('auto-deal can be off at one table, and that outlasts a restart', async () => {
  const room = await openRoom()
  const panels = await autoDealingAt(room, 2)
  await panels[0].do('table.settings', { settings: { playingToo: false } })
  expect(await cardsDealtIn(room, panels, COUNTDOWN)).toEqual([0, 1])

  const { referee } = await room.restart()
  for (const [tableId, playingToo] of [
    [1, false],
    [2, true],
  ]) {
    await referee.do('table.look', { tableId })
    expect(referee.table.settings).toEqual({ playingToo, paceMs: PACE })
  }
  const nowhere = { tableId: 9, settings: { playingToo: true } }
  expect((await referee.send('table.settings', nowhere)).code).toBe('no-match')
})

test('auto-deal freezes at a table that nothing shows, and only there', async () => {
  const room = await openRoom()
  const panels = await autoDealingAt(room, 2)
  await panels[0].do('table.look', { tableId: null })
  expect(panels[0].scores.map(({ shown }) => shown)).toEqual([false, true])
  await room.pass(COUNTDOWN)

  await panels[0].do('table.look', { tableId: 1 })
  await all(panels)
  expect(panels.map(({ phase }) => phase.cardsLeft)).toEqual([9, 8])
  expect(panels.map(({ match }) => match.timer.frozen)).toEqual([true, false])
})

test('the only match deals on for an automatic screen, until a second takes it off', async () => {
  const room = await openRoom()
  const [panel] = await autoDealingAt(room, 1)
  await panel.do('table.look', { tableId: null })
  expect(await cardsDealtIn(room, [room.screen], COUNTDOWN)).toEqual([1])

  await dealAt(room, 2)
  await room.pass(PACE)
  await panel.do('table.look', { tableId: 1 })
  expect([room.screen.match, panel.phase.cardsLeft]).toEqual([null, 8])
  expect(panel.match.timer.frozen).toBe(true)
})

test('with no panel left, a table deals on only if its tablet can stop it', async () => {
  const room = await openRoom()
  const panels = await autoDealingAt(room, 2)
  const screen = await screenAt(room, 1)
  const tablet = await connect((await pair(room, { role: 'table', tableId: 2 })).url)
  for (const panel of panels) await panel.do('table.look', { tableId: null })
  expect(await cardsDealtIn(room, [screen, tablet], COUNTDOWN)).toEqual([1, 1])

  for (const panel of [room.referee, ...panels]) panel.socket.close()
  await screen.next(({ match }) => match?.timer.frozen)
  room.world.pass(PACE)
  expect((await all([screen, tablet])).map(({ phase }) => phase.cardsLeft)).toEqual([8, 7])
})

test('a replay is shown on its own table’s screen, and on no other', async () => {
  const room = await openRoom()
  const [first] = [await dealAt(room, 1), await dealAt(room, 2)]
  const screens = [await screenAt(room, 1), await screenAt(room, 2), room.screen]
  const replay = { since: 'the card', seconds: 2, outline: [0, 9], marks: [], playing: null }
  await first.do('microphone.turn', { on: true })
  await first.do('microphone.show', { replay })
  const shown = (await all(screens)).map(({ microphone }) => microphone.replay)
  expect(shown).toEqual([replay, null, null])
})

test('two races at once are each decided among their own taps', async () => {
  const room = await roomWithPhones(['Ann 1', 'Bo 2'])
  const game = { game: 'three-three' }
  const panels = [await dealAt(room, 1, game), await dealAt(room, 2, game)]
  const [ann, bo] = await all(room.guests)
  await ann.do('tap', tapOf(ann))
  await room.pass(WINDOW_MS - 1)
  await bo.do('tap', tapOf(bo))

  await room.pass(1)
  expect((await all(panels)).map(({ match }) => match.revision)).toEqual([1, 0])
  await room.pass(WINDOW_MS)
  const taps = (await all(panels)).map(({ match }) => match.view.table.phase.taps)
  expect(taps).toMatchObject([[{ seat: 0 }], [{ seat: 1 }]])
})

test('two votes at once are each put to their own table', async () => {
  const room = await roomWithPhones(['Ann 1', 'Ann 2', 'Wes'])
  const panels = []
  for (const tableId of [1, 2]) {
    panels.push(await dealAt(room, tableId, { players: namesAt(tableId, 4), options: CUBES }))
  }
  for (const panel of panels) {
    await panel.play(...TO_A_CLOSE_CALL)
    await panel.do('poll.open', { prompt: panel.poll.prompt })
  }
  const [first, second, wes] = await all(room.guests)
  expect([first.ballot.id, second.ballot.id]).toEqual(panels.map(({ poll }) => poll.ballotId))
  expect(wes.ballot).toBeNull()
  expect((await first.send('vote', { ballotId: second.ballot.id, choice: 0 })).code).toBe('stale')

  await first.do('vote', { ballotId: first.ballot.id, choice: 0 })
  await panels[1].do('poll.close', { ballotId: first.ballot.id })
  expect((await all(panels)).map(({ poll }) => poll)).toMatchObject([
    { status: 'open', voters: 1, voted: 1 },
    { status: 'open', voters: 1, voted: 0 },
  ])
})

test('an onlooker’s vote stands when a match begins at another table', async () => {
  const room = await roomWithPhones(['Wes'])
  const panel = await dealAt(room, 1, { players: namesAt(1, 4), options: CUBES })
  await panel.play(...TO_A_CLOSE_CALL)
  await panel.do('poll.open', { prompt: panel.poll.prompt })
  const [wes] = await all(room.guests)
  await wes.do('vote', { ballotId: wes.ballot.id, choice: 1 })

  await dealAt(room, 2)
  await panel.do('poll.close', { ballotId: panel.poll.ballotId })
  expect(panel.poll.count.map(({ votes }) => votes)).toEqual([0, 1])
})

test('a phone follows its player from table to table, and can do nothing at another', async () => {
  const room = await roomWithPhones(['Ann 1', 'Ann 2'])
  const game = { game: 'three-three' }
  const [first, second] = [await dealAt(room, 1, game), await dealAt(room, 2, game)]
  const [ann, other] = await all(room.guests)
  expect([ann.match.id, other.match.id]).toEqual([first.match.id, second.match.id])
  expect(JSON.stringify(ann.received)).not.toContain(second.match.id)

  const { prompt } = other.match
  expect((await ann.send('tap', tapOf(other))).code).toBe('stale')
  expect((await ann.send('move', { prompt, move: { type: 'end-match' } })).code).toBe('stale')
  expect((await join(room, 'Wes')).match).toBeNull()

  await first.play({ type: 'end-match' })
  const third = await dealAt(room, 3, { players: ['Cy 3', 'Di 3', 'Ann 1'] })
  expect((await ann.caughtUp()).match).toMatchObject({ id: third.match.id, seat: 2 })
  await third.freeTable()
  await room.referee.do('sitting.open', { game: 'Azul', players: ['Ann 1', 'Wes'] })
  expect((await ann.caughtUp()).match).toBeNull()
})

test('a phone keeps its seat in a match although its player was sent home by mistake', async () => {
  const room = await roomWithPhones(['Ann 1'])
  const [first] = [await dealAt(room, 1), await dealAt(room, 2)]
  const playerId = first.idOf('Ann 1')
  await first.do('session.go-home', { playerId })
  await first.do('session.check-in', { playerId })
  expect((await room.guests[0].caughtUp()).match).toMatchObject({ id: first.match.id, seat: 0 })
})

test('a redo does not take a latecomer from the match that they have gone to since', async () => {
  const room = await openRoom()
  const first = await dealAt(room, 1)
  await first.do('match.move', { ...first.target, move: { type: 'join' }, newcomer: 'Ann 2' })
  await first.undo()
  await dealAt(room, 2)
  expect((await first.send('match.redo', first.target)).code).toBe('at-another-table')
  expect(await whoIsWhere(room)).toEqual({ 1: namesAt(1), 2: namesAt(2) })
})

test('a move builds nothing for another table, and visits none of its viewers', async () => {
  const room = await roomWithPhones(['Ann 1', 'Ann 2'])
  const [first] = [await dealAt(room, 1), await dealAt(room, 2)]
  await first.play(START_ROUND)
  const overview = await connect(room.running.refereeUrl)
  const { host } = room.running
  await expect.poll(() => overview.summary).toBeTruthy()
  await all([first, ...room.guests])

  const visits = host.phones.clients.all.map((line) => vi.spyOn(line, 'isStalled'))
  const readings = [1, 2].map((id) => vi.spyOn(host.tables.at(id).match, 'state', 'get'))
  const heard = overview.received.length
  await first.play(DEAL)
  const wereUsed = (spies) => spies.map(({ mock }) => mock.calls.length > 0)
  expect(wereUsed(visits)).toEqual([true, false])
  expect(wereUsed(readings)).toEqual([true, false])
  expect((await overview.caughtUp()).received).toHaveLength(heard)
})
