import { describe, expect, test } from 'vitest'
import { timetable } from '@shared/agenda/timetable'
import { connect, START_ROUND } from '../../client'
import {
  checkIn,
  crowd,
  MINUTE,
  openNight,
  play,
  presentIn,
  tablesIn,
} from '../../host/league-night'
import { roomWithPhones } from '../../host/phones/guests'
import { HOUR, openRoom } from '../../host/room'
import { startCup } from '../../host/tournament/cup'

/** A round of twenty minutes, five of which have gone. */
async function timedRound() {
  const cup = await startCup(4)
  await cup.do('round.time', { timer: { leftMs: 20 * MINUTE, running: true } })
  await cup.room.pass(5 * MINUTE)
  return cup.room
}

const newScreen = ({ running }) => connect(running.screenUrl)
const minutesLeftOn = ({ tournament }) => tournament.timer.leftMs / MINUTE

describe.each([
  ['on', HOUR],
  ['back', -HOUR],
])('with the clock put %s an hour', (_, by) => {
  test('a round has as long left, and runs on through a restart', async () => {
    const room = await timedRound()
    room.world.setClockOn(by)
    expect(minutesLeftOn(await newScreen(room))).toBe(15)
    await room.restart(() => room.world.pass(3 * MINUTE))
    expect(minutesLeftOn(room.screen)).toBe(12)
  })

  test('so it has if the app is closed at once', async () => {
    const room = await timedRound()
    room.world.setClockOn(by)
    expect(minutesLeftOn((await room.restart()).screen)).toBe(15)
  })

  test('a break has as long left, and the evening is no longer or shorter', async () => {
    const room = await openRoom()
    const step = { kind: 'break', title: 'Tea', minutes: 10 }
    for (const index of [0, 1]) {
      await room.referee.do('order.add', { step })
      await room.referee.do('order.start', {
        stepId: room.referee.order.slots[index].id,
        as: 'break',
      })
      await room.pass(4 * MINUTE)
    }
    room.world.setClockOn(by)
    await room.pass(MINUTE)
    const { order } = room.screen
    expect(order.slots[1].endsAt).toBe(room.world.now() + 5 * MINUTE)
    expect(timetable(order, room.world.now())).toMatchObject({ minutes: 14, late: 0 })
  })

  test('the countdown to a card has as long left', async () => {
    const room = await openRoom()
    await room.referee.do('settings.change', { settings: { playingToo: true } })
    await room.referee.start()
    await room.referee.play(START_ROUND, { type: 'hide-names' })
    await room.pass(1000)
    room.world.setClockOn(by)
    expect((await newScreen(room)).match.timer.countdownMs).toBe(2000)
  })
})

test('a round runs on while the laptop sleeps, and the big screen is told', async () => {
  const room = await timedRound()
  room.world.sleep(10 * MINUTE)
  await room.screen.do('ping')
  expect(minutesLeftOn(room.screen)).toBe(5)
})

test('a table that was seated before the clock was put back still gets its result', async () => {
  const room = await openNight(8, 4)
  room.world.setClockOn(-HOUR)
  const [dealt, onASheet] = tablesIn(room)
  await room.referee.start({}, dealt)
  await room.referee.play(
    { ...START_ROUND, realCards: true },
    { type: 'count-cards', cards: [9, 7, 5, 3], keys: [0, 0, 0, 0] },
    { type: 'end-match' },
  )
  await play(room, onASheet)
  expect(room.referee.sittings.map(({ finished }) => finished)).toEqual([true, true])
})

test.each([7, -12])('the evening goes on with the clock set by %i hours', async (hours) => {
  const room = await roomWithPhones()
  const { referee } = room
  await checkIn(room, crowd(4))
  await referee.do('order.add', { step: { kind: 'break', title: 'Tea', minutes: 10 } })
  await referee.do('order.start', { stepId: referee.order.slots[0].id, as: 'break' })
  const { code } = referee.phones
  room.world.setClockOn(hours * HOUR)
  await room.pass(MINUTE)
  expect(presentIn(room)).toEqual(crowd(4))
  expect(referee.order.slots[0].endsAt).toBe(room.world.now() + 9 * MINUTE)
  expect(referee.phones).toMatchObject({ on: true, code })

  await room.pass(6 * HOUR + MINUTE)
  expect(referee.evening.session).toBeNull()
  expect(referee.phones.on).toBe(false)
})

test.each([
  ['a sleep of seven hours', (world) => world.sleep(7 * HOUR)],
  ['the clock going on to the next evening', (world) => world.setClockOn(20 * HOUR)],
])('the evening is over after %s', async (_, leap) => {
  const room = await openNight(4)
  leap(room.world)
  await room.pass(MINUTE)
  expect(room.referee.evening.session).toBeNull()
})
