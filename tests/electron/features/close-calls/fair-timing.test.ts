import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  MAX_ALLOWANCE_MS,
  MAX_ERROR_MS,
  SLACK_MS,
} from '../../../../electron/features/close-calls/phone-clock'
import { HOUR } from '../../host/room'
import { linked, race, roomAtBuzzer, tapOf } from '../../host/phones/links'

async function twoLinks(first, second = { out: 3 }) {
  const room = await roomAtBuzzer()
  const ann = await linked(room, room.guests[0], { offset: 86_400_000.4, ...first }).measure()
  const ben = await linked(room, room.guests[1], { offset: 512, ...second }).measure()
  return { room, ann, ben }
}

const gapOf = ({ taps: [first, second] }) => second.ms - first.ms

test.each([
  ['there and back', 43],
  ['each way', 83],
])('a tap made 30 ms earlier on a link 80 ms slower %s wins', async (_, out) => {
  const { room, ann, ben } = await twoLinks({ out })
  const phase = await race(room, [ann, 500], [ben, 530])
  expect(phase).toMatchObject({ kind: 'asking', asker: 0 })
  expect(gapOf(phase)).toBe(30)
})

test('a link that has become 40 ms slower one way since it was measured costs nothing', async () => {
  const { room, ann, ben } = await twoLinks({ out: 3 })
  ann.back += 40
  await ann.measure(4, false)
  expect(await race(room, [ann, 500], [ben, 530])).toMatchObject({ kind: 'asking', asker: 0 })
})

test('a link that is always slower one way misleads by half the difference', async () => {
  const { room, ann, ben } = await twoLinks({ out: 3, back: 83 })
  const phase = await race(room, [ann, 500], [ben, 530])
  expect(phase).toMatchObject({ kind: 'close', taps: [{ seat: 1 }, { seat: 0 }] })
  expect(gapOf(phase)).toBe(40 - 30)
})

test('a gap inside the error goes to the referee and the room with both times', async () => {
  const { room, ann, ben } = await twoLinks({ out: 83 })
  const since = room.world.uptime()
  const phase = await race(room, [ann, 500], [ben, 512])
  const taps = [
    { seat: 0, ms: since + 500, errorMs: 9 },
    { seat: 1, ms: since + 512, errorMs: 9 },
  ]
  expect(phase).toMatchObject({ kind: 'close', taps })
  expect(room.referee.match.view.table.phase).toEqual(phase)
})

test.each([
  ['a quick link', 3, SLACK_MS],
  ['a link made to look slow', 2000, MAX_ALLOWANCE_MS],
])('lying on %s gains no more than the cap', async (_, out, gain) => {
  const { room, ann, ben } = await twoLinks({ out })
  ann.back = 3
  const { taps } = await race(room, [ann, 5000, 4000], [ben, 4800])
  const [anns, bens] = [0, 1].map((seat) => taps.find((tap) => tap.seat === seat))
  expect(anns.errorMs).toBe(MAX_ERROR_MS)
  expect(200 - (anns.ms - bens.ms)).toBe(out === 3 ? gain : gain - 3)
})

test('no tap is earlier than its prompt', async () => {
  const { room, ann } = await twoLinks({ out: 80 })
  await room.referee.play({ type: 'reshuffle' })
  expect((await race(room, [ann, 10, 5000])).taps).toMatchObject([{ ms: 0 }])
})

test('a phone that has not been measured is timed on arrival, with the widest error', async () => {
  const room = await roomAtBuzzer()
  const ann = linked(room, room.guests[0], { offset: 9000, out: 60 })
  expect((await race(room, [ann, 500])).taps).toMatchObject([{ ms: 560, errorMs: MAX_ERROR_MS }])
})

test('an answer counts only to the probe that the host last sent that phone', async () => {
  const room = await roomAtBuzzer()
  const [ann, ben] = room.guests
  for (let trip = 0; trip < 8; trip += 1) {
    const { probe } = await ben.do('clock', { at: 0, probe: null, afresh: false })
    await ann.do('clock', { at: 0, probe, afresh: false })
  }
  await ann.do('tap', tapOf(ann))
  await room.pass(1000)
  expect(room.screen.match.view.table.phase.taps).toMatchObject([{ errorMs: MAX_ERROR_MS }])
})

test.each([
  ['says that it has woken', true],
  ['does not notice', false],
])('a phone whose clock stood still is timed rightly again if it %s', async (_, afresh) => {
  const { room, ann, ben } = await twoLinks({ out: 83 })
  await room.pass(5000)
  ann.offset -= 5000
  await ann.measure(4, afresh)
  expect(await race(room, [ann, 500], [ben, 530])).toMatchObject({ kind: 'asking', asker: 0 })
})

test("setting the laptop's clock changes no time", async () => {
  const { room, ann, ben } = await twoLinks({ out: 83 })
  const since = room.world.uptime()
  room.world.setClockOn(-HOUR)
  const { taps } = await race(room, [ann, 500], [ben, 530])
  expect(taps.map(({ ms }) => ms - since)).toEqual([500, 530])
})

test('over even links, the earlier tap wins or is level, and is never too late to count', async () => {
  const delay = fc.integer({ min: 1, max: 100 })
  const property = fc.asyncProperty(delay, delay, fc.nat(120), async (annOut, benOut, gap) => {
    const { room, ann, ben } = await twoLinks({ out: annOut }, { out: benOut })
    const phase = await race(room, [ann, 500], [ben, 500 + gap])
    expect([phase.kind, phase.taps[0].seat]).toEqual([gap > 18 ? 'asking' : 'close', 0])
    expect(gapOf(phase)).toBe(gap)
  })
  await fc.assert(property, { seed: 6, numRuns: 20 })
})
