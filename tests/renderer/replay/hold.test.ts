import { expect, test } from 'vitest'
import { Hold, LEAD_IN } from '../../../renderer/features/replay/hold'
import { Ring } from '../../../renderer/features/replay/ring'

const RATE = 10
const CARD = { since: 'the card', inSeconds: 0, sound: 'challenge' }
const OPEN = { id: 'first', signal: null, close: false }
const CLOSE = { ...OPEN, close: true }

/** A microphone whose every sample is its own number, with a card dealt 20 seconds in. */
function dealt() {
  const ring = new Ring(RATE, 10)
  const hold = new Hold(ring)
  let heard = 0
  const table = {
    hold,
    see: (shouting) => hold.follow(shouting, heard / RATE),
    wait(seconds) {
      for (const end = heard + seconds * RATE; heard < end; heard++) {
        ring.write(heard, Float32Array.of(heard))
        hold.collect()
      }
    },
    /** From the signal to the end of the held sound. */
    get span() {
      const samples = hold.held?.clip.samples
      return samples && [samples[LEAD_IN * RATE] / RATE, (samples.at(-1) + 1) / RATE]
    },
  }
  table.wait(20)
  table.see({ ...OPEN, signal: CARD })
  return table
}

test('the ring keeps only its last seconds, and gives silence for the rest', () => {
  const ring = new Ring(1, 4)
  ring.write(0, Float32Array.of(1, 2, 3))
  ring.write(3, Float32Array.of(4, 5, 6))
  expect([...ring.cut(0, 7).samples]).toEqual([0, 0, 3, 4, 5, 6, 0])
  ring.write(8, Float32Array.of(9))
  expect([...ring.cut(4, 9).samples]).toEqual([0, 6, 0, 0, 9])
})

test('the sound runs from the card until it is called close', () => {
  const table = dealt()
  table.wait(4)
  table.see(CLOSE)
  expect(table.span).toEqual([20, 24])
})

test('a close call made at once waits for the shouts to end', () => {
  const table = dealt()
  table.wait(1)
  table.see(CLOSE)
  expect(table.hold.recording).toBe(true)
  table.wait(5)
  expect(table.span).toEqual([20, 22.5])
})

test('a close call made a minute later still has the card’s sound', () => {
  const table = dealt()
  table.wait(60)
  table.see(CLOSE)
  expect(table.span).toEqual([20, 28])
})

test('a replayed challenge is heard from its own call, and an undo brings the first back', () => {
  const table = dealt()
  table.wait(4)
  table.see(CLOSE)
  table.see({ id: 'again', close: true, signal: { ...CARD, inSeconds: 3 } })
  expect(table.span).toBeUndefined()
  table.wait(9)
  expect(table.span).toEqual([27, 29.5])
  table.see(CLOSE)
  expect(table.span).toEqual([20, 24])
})

test('a ruling drops the sound, and an undo finds it only while the ring has it', () => {
  const table = dealt()
  table.wait(4)
  table.see(CLOSE)
  table.see(null)
  table.wait(2)
  expect(table.span).toBeUndefined()
  table.see(CLOSE)
  expect(table.span).toEqual([20, 24])
  table.see(null)
  table.wait(10)
  table.see(CLOSE)
  expect([table.span, table.hold.recording]).toEqual([undefined, false])
})

test('one challenge is never given another’s sound', () => {
  const table = dealt()
  table.wait(9)
  table.see({ ...CLOSE, id: 'an earlier one' })
  table.wait(1)
  expect([table.span, table.hold.recording]).toEqual([undefined, false])
})
