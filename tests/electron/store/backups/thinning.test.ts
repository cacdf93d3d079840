import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { surplus } from '../../../../electron/store/backups/thinning'
import { localDate } from '../../../../electron/store/sessions/sessions'
import { BACKUP_REASONS } from '../../../../shared/protocol/backups'

const on = (year, month, day) => new Date(year, month - 1, day, 20).getTime()
const dailies = (count, step = 1) =>
  Array.from({ length: count }, (_, index) => ['daily', on(2026, 1, 1 + index * step)])

/** Makes each backup in turn, and thins out after each. */
function after(made, shelf = []) {
  for (const [reason, madeAt] of made) {
    shelf = [...shelf, { number: (shelf.at(-1)?.number ?? 0) + 1, reason, madeAt }]
    const gone = surplus(shelf)
    shelf = shelf.filter((backup) => !gone.includes(backup))
  }
  return shelf
}
const dates = (shelf) => shelf.map(({ madeAt }) => localDate(madeAt).slice(5))

test('of 120 days, seven days are kept, eight Mondays, and the first of each month', () => {
  expect(dates(after(dailies(120))).join(' ')).toBe(
    '01-01 02-01 03-01 03-09 03-16 03-23 03-30 04-01 04-06 04-13 04-20 ' +
      '04-24 04-25 04-26 04-27 04-28 04-29 04-30',
  )
})

test('a league that meets weekly keeps its last eight evenings', () => {
  expect(dates(after(dailies(10, 7))).join(' ')).toBe(
    '01-01 01-15 01-22 01-29 02-05 02-12 02-19 02-26 03-05',
  )
})

test('a burst of imports pushes out only other imports', () => {
  const before = after(dailies(120))
  const shelf = after(Array(50).fill(['import', on(2026, 4, 30)]), before)
  expect(shelf.slice(0, -5)).toEqual(before)
  expect(shelf.at(-1).number).toBe(170)
})

test('every backup from before a restore is kept for 30 days, and through a wrong clock', () => {
  const restores = (shelf) => shelf.filter(({ reason }) => reason === 'restore').length
  const tonight = after([...dailies(1), ...Array(8).fill(['restore', on(2026, 1, 1)])])
  expect(restores(after(dailies(31), tonight))).toBe(8)
  expect(restores(after(Array(3).fill(['daily', on(2099, 6, 1)]), tonight))).toBe(8)
  expect(restores(after(dailies(32), tonight))).toBe(5)
})

test.each([1970, 2099])('a clock that says %i costs one day and one week', (year) => {
  const before = after(dailies(120))
  const shelf = after([['daily', on(year, 6, 1)]], before)
  expect(dates(before.filter((backup) => !shelf.includes(backup)))).toEqual(['03-09', '04-24'])
  expect(shelf.at(-1).number).toBe(121)
})

test('whatever the clock does, the newest for each reason stays, and few others', async () => {
  const times = fc.integer({ min: on(2020, 1, 1), max: on(2030, 1, 1) })
  const made = fc.array(fc.tuple(fc.constantFrom(...BACKUP_REASONS), times), {
    maxLength: 120,
    size: 'max',
  })
  const property = fc.property(made, (backups) => {
    const shelf = after(backups)
    expect(shelf.filter(({ reason }) => reason !== 'restore').length).toBeLessThanOrEqual(54)
    for (const reason of BACKUP_REASONS) {
      const newest = shelf.findLast((backup) => backup.reason === reason)?.number ?? 0
      expect(newest).toBe(backups.findLastIndex(([each]) => each === reason) + 1)
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 20 })
})
