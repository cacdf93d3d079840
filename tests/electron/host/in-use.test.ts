import { expect, test } from 'vitest'
import { isInUse } from '../../../electron/app/in-use'
import { MINUTE } from './league-night'
import { openRoom } from './room'
import { startCup } from './tournament/cup'

const inUse = (room) => isInUse(room.running.host)

async function unplugScreen({ screen, referee }) {
  screen.socket.close()
  await referee.next(({ screen }) => screen?.screens === 0)
}

test('the laptop is in use while a screen is connected, or its own display shows a scene', async () => {
  const room = await openRoom()
  expect(inUse(room)).toBe(true)
  await unplugScreen(room)
  expect(inUse(room)).toBe(false)
  for (const on of [true, false]) {
    await room.referee.do('screen.on-panel', { on })
    expect([inUse(room), room.referee.inUse]).toEqual([on, on])
  }
})

test('it is in use while a round’s timer runs, but not once that is paused or over', async () => {
  const cup = await startCup(4)
  await unplugScreen(cup.room)
  await cup.do('round.time', { timer: { leftMs: MINUTE, running: false } })
  expect(inUse(cup.room)).toBe(false)
  await cup.do('round.time', { timer: { leftMs: MINUTE, running: true } })
  expect(inUse(cup.room)).toBe(true)
  cup.room.world.pass(MINUTE)
  expect(inUse(cup.room)).toBe(false)
})

test('it is in use until a break is over', async () => {
  const room = await openRoom()
  await unplugScreen(room)
  await room.referee.do('order.add', { step: { kind: 'break', minutes: 10 } })
  await room.referee.do('order.start', { stepId: room.referee.order.slots[0].id, as: 'break' })
  expect(inUse(room)).toBe(true)
  room.world.pass(10 * MINUTE)
  expect(inUse(room)).toBe(false)
})
