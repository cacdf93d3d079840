import { expect, test } from 'vitest'
import { connect } from '../../client'
import { MINUTE, resultOf, walkIn } from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { HOUR, openRoom } from '../../host/room'
import { refusal, startCup } from '../../host/tournament/cup'
import { pair } from '../../pairing'

const CHESS = { game: 'Chess', options: {}, range: { min: 2, max: 2 } }

const give = ({ referee }, minutes, sittingId = referee.sittings[0].id) =>
  referee.send('time.extend', { sittingId, minutes })

/** By table, as a page that opens now is told. */
async function minutesLeft({ running }) {
  return (await connect(running.screenUrl)).timers.map(({ leftMs }) => leftMs / MINUTE)
}

/** Two heats, with 20 minutes on the round's timer. */
async function timedRound(room) {
  const cup = await startCup(4, CHESS, room)
  const setTimer = (minutes, running = true) =>
    cup.do('round.time', { timer: { leftMs: minutes * MINUTE, running } })
  await setTimer(20)
  return Object.assign(cup.room, { setTimer })
}

test('extra time is one table’s, and follows the round’s timer through a pause', async () => {
  const room = await timedRound()
  await give(room, 5)
  await give(room, 1)
  await room.pass(10 * MINUTE)
  expect(await minutesLeft(room)).toEqual([16, 10])
  await room.setTimer(10, false)
  await room.pass(30 * MINUTE)
  expect(await minutesLeft(room)).toEqual([16, 10])
  await room.setTimer(10)
  await room.pass(12 * MINUTE)
  expect(await minutesLeft(room)).toEqual([4, 0])
  await room.referee.do('time.take-back', { sittingId: room.referee.sittings[0].id })
  expect(await minutesLeft(room)).toEqual([0, 0])
})

test('time that is given after time is up counts from then, on top of any that is left', async () => {
  const room = await timedRound()
  await room.pass(27 * MINUTE)
  await give(room, 5)
  expect(await minutesLeft(room)).toEqual([5, 0])
  await room.pass(2 * MINUTE)
  await give(room, 3)
  expect(await minutesLeft(room)).toEqual([6, 0])
  expect(room.referee.timers[0]).toMatchObject({ extraMinutes: 8, round: { leftMs: 0 } })
})

test('with two tournaments under way, a table plays to its own one’s timer', async () => {
  const room = await timedRound()
  const entrants = [{ players: ['Yan'] }, { players: ['Zoe'] }]
  const other = await startCup(entrants, { ...CHESS, name: 'Blitz' }, room)
  await other.do('round.time', { timer: { leftMs: 3 * MINUTE, running: true } })
  await give(room, 2, room.referee.sittings[2].id)
  expect(await minutesLeft(room)).toEqual([20, 20, 5])
})

test('only that table’s phones and tablet are told of it', async () => {
  const room = await timedRound(await roomWithPhones(['Ann', 'Bo']))
  const sittingOf = (name) =>
    room.referee.sittings.find(({ players }) => players.some((each) => each.name === name))
  const { id, tableId } = sittingOf('Ann')
  const tablet = await connect((await pair(room, { role: 'table', tableId })).url)
  await give(room, 5, id)
  const [ann, bo] = await Promise.all(room.guests.map((phone) => phone.caughtUp()))
  expect(ann.extraTime).toMatchObject({ leftMs: 25 * MINUTE, extraMinutes: 5 })
  expect(bo.extraTime).toBeNull()
  expect((await tablet.caughtUp()).timers).toEqual([ann.extraTime])
})

test('a table with no timer gets its own, which outlasts a restart and a change of the clock', async () => {
  const room = await openRoom()
  const sitting = await walkIn(room, ['Ann', 'Bo'])
  expect(await minutesLeft(room)).toEqual([])
  await give(room, 10)
  await room.restart()
  room.world.setClockOn(HOUR)
  await room.pass(MINUTE)
  expect(await minutesLeft(room)).toEqual([9])
  expect(await give(room, 111)).toMatchObject(refusal('too-long'))

  await room.referee.do('result.enter', resultOf(sitting))
  expect(await minutesLeft(room)).toEqual([])
  expect(await give(room, 1)).toMatchObject(refusal('stale'))
})
