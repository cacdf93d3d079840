import { expect, onTestFinished, test, vi } from 'vitest'
import { timeOf } from '@renderer/table/phone/event-time'

test.each([
  ['a moment ago is believed', 59_960, 59_960],
  ['a second ago is believed', 59_000, 59_000],
  ['longer ago counts as now', 58_999, 60_000],
  ['over a second ahead counts as now', 61_001, 60_000],
  ['by the calendar counts as now', 1_800_000_000_000, 60_000],
])('a tap stamped %s', (_, timeStamp, time) => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(60_000)
  onTestFinished(() => clock.mockRestore())
  expect(timeOf({ timeStamp })).toBe(time)
})
