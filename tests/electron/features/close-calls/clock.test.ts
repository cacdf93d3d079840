import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishOf } from '@shared/engine/race'
import {
  MAX_ALLOWANCE_MS,
  MAX_ERROR_MS,
  PhoneClock,
} from '../../../../electron/features/close-calls/phone-clock'

const SEEDED = { seed: 6, numRuns: 1000 }
const TAPPED = 10_000

/** Eight round trips, and a tap's way back, each with jitter of its own on top of `delay`. */
const links = (delay, jitter) =>
  fc.record({
    offset: fc.nat(1e9),
    delay,
    jitters: fc.array(fc.noBias(fc.nat(jitter)), { minLength: 17, maxLength: 17 }),
  })

function tapOver({ offset, delay, jitters }, made, seat = 0) {
  const delays = jitters.map((jitter) => delay + jitter)
  const clock = new PhoneClock()
  for (let trip = 0, sent = 0; trip < 8; trip += 1) {
    const answered = sent + delays.pop()
    const received = answered + delays.pop()
    clock.add({ sent, at: answered + offset, received })
    sent = received
  }
  const { madeAt, errorMs } = clock.time(made + offset, made + delays.pop())
  return { seat, ms: Math.round(madeAt), errorMs, choice: null }
}

const upTo = (max) => fc.integer({ min: 1, max })

test('30 ms earlier on a link 80 ms slower wins, with up to 6 ms of jitter each way', () => {
  const property = fc.property(links(upTo(14), 6), links(upTo(1), 6), (quick, slow) => {
    const early = tapOver({ ...slow, delay: quick.delay + 80 }, TAPPED, 0)
    const late = tapOver(quick, TAPPED + 30, 1)
    expect(finishOf([early, late])).toEqual({ kind: 'clear', first: 0 })
  })
  fc.assert(property, SEEDED)
})

test('with up to 30 ms of jitter, the later tap is never called the winner', () => {
  const link = links(upTo(100), 30)
  const property = fc.property(link, link, upTo(60), (one, other, gap) => {
    const finish = finishOf([tapOver(one, TAPPED, 0), tapOver(other, TAPPED + gap, 1)])
    expect(finish).not.toEqual({ kind: 'clear', first: 1 })
  })
  fc.assert(property, SEEDED)
})

test('jitter widens the error, and so does a very slow link', () => {
  const errorOver = (delay, jitterOf) => {
    const jitters = Array.from({ length: 17 }, (_, index) => jitterOf(index))
    return tapOver({ offset: 0, delay, jitters }, TAPPED).errorMs
  }
  const steady = errorOver(5, () => 0)
  expect(errorOver(90, () => 0)).toBe(steady)
  expect(errorOver(5, (index) => 4 * index)).toBe(steady + 8)
  expect(errorOver(120, () => 0)).toBe(steady + 20)
})

test('whatever a phone says and however it stalls, its tap stays within the caps', () => {
  const said = fc.oneof(fc.nat(3000), fc.maxSafeNat())
  const answers = fc.array(fc.record({ at: said, took: fc.nat(5000) }), { maxLength: 30 })
  const property = fc.property(answers, said, (answers, claim) => {
    const clock = new PhoneClock()
    let now = 0
    for (const { at, took } of answers) clock.add({ sent: now, at, received: (now += took) })
    const { madeAt, errorMs } = clock.time(claim, now)
    expect(now - madeAt).toBeGreaterThanOrEqual(0)
    expect(now - madeAt).toBeLessThanOrEqual(MAX_ALLOWANCE_MS)
    expect(errorMs).toBeLessThanOrEqual(MAX_ERROR_MS)
  })
  fc.assert(property, SEEDED)
})

test('old trips are forgotten, so that clocks which drift apart are followed all evening', () => {
  const clock = new PhoneClock()
  const reading = (now) => now * (1 + 40e-6)
  const evening = 4 * 3_600_000
  for (let sent = 0; sent < evening; sent += 2500) {
    clock.add({ sent, at: reading(sent + 20), received: sent + 40 })
  }
  expect(Math.abs(clock.time(reading(evening), evening + 20).madeAt - evening)).toBeLessThan(1)
})
