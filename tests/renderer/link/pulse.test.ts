import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Pulse } from '@renderer/link/pulse'

let stoppedFor

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] })
  stoppedFor = 0
  vi.stubGlobal('performance', { now: () => Date.now() + stoppedFor })
  vi.stubGlobal('document', { hidden: false })
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** A link with two seconds of patience, which has just been greeted. */
function greeted() {
  const link = { ping: vi.fn(), onSilence: vi.fn(() => pulse.stop()) }
  const pulse = new Pulse(2000, link)
  pulse.start()
  pulse.heard()
  return { pulse, ...link }
}

function msUntil(called) {
  const start = Date.now()
  called.mockClear()
  while (called.mock.calls.length === 0 && Date.now() - start < 60_000) vi.advanceTimersByTime(100)
  return Date.now() - start
}

test('a quiet link is pinged, and given up when that goes unanswered', () => {
  const { ping, onSilence } = greeted()
  expect([msUntil(ping), msUntil(onSilence)]).toEqual([3000, 2000])
})

test('a command is followed by a ping at once, and may take as long as pings are answered', () => {
  const { pulse, ping, onSilence } = greeted()
  ping.mockImplementation(() => pulse.heard())
  pulse.asked()
  expect(msUntil(ping)).toBe(500)
  vi.advanceTimersByTime(60_000)
  expect(onSilence).not.toHaveBeenCalled()
})

test('time for which the page itself stood still is no silence', () => {
  const { ping, onSilence } = greeted()
  msUntil(ping)
  for (let jump = 0; jump < 10; jump += 1) {
    stoppedFor += 16_000
    vi.advanceTimersByTime(500)
  }
  expect(onSilence).not.toHaveBeenCalled()
  expect(msUntil(onSilence)).toBe(2000)
})

test('each silence in a row earns a slow link more patience, until an answer comes', () => {
  const { pulse, onSilence } = greeted()
  const dial = () => (pulse.start(), msUntil(onSilence))
  expect([dial(), dial(), dial(), dial(), dial()]).toEqual([2000, 4000, 6000, 8000, 8000])
  pulse.answered()
  expect(dial()).toBe(2000)
})
