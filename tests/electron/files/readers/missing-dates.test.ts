import { expect, test } from 'vitest'
import { read, remarks, told } from './reading'

const sheet = (heading, dates) =>
  [`${heading},Ada,Ben`, ...dates.split(', ').map((date) => `${date},1,2`)].join('\n')
const datesIn = (reading) => told(reading).map((line) => line.slice(0, 10))

test.each([
  ['8 Jan, Jan 15', '2025-01-08 2025-01-15'],
  ['8 Jan, 10 Oct', '2025-01-08 2025-10-10'],
  ['Thu 18 Dec, 8 Jan', '2025-12-18 2026-01-08'],
  ['15/1, 8/1, 18/12', '2025-12-18 2026-01-08 2026-01-15'],
  ['1 Dec, 5 Jan, 8 Dec', '2025-12-01 2025-12-08 2026-01-05'],
])('the year of %s is asked for once', async (dates, expected) => {
  const text = sheet('Date', dates)
  expect((await read('results', text)).layout.questions).toMatchObject([{ about: 'year', line: 2 }])
  expect(datesIn(await read('results', text, { year: 2025 })).join(' ')).toBe(expected)
})

test('a day and a month that read both ways are asked about in the year that was given', async () => {
  const { layout } = await read('results', sheet('Date', '3/4'), { year: 2025 })
  expect(layout.unclearDate).toEqual({ line: 2, text: '3/4', dmy: '2025-04-03', mdy: '2025-03-04' })
})

test.each([
  ['Date', 'Week 1, Week 3', 'Week 1'],
  ['Week', '6, 4', 'Week 4'],
  ['Spieltag', 'W1, w3', 'W1'],
])('under %s, %s follow the date of the first', async (heading, dates, week) => {
  const text = sheet(heading, dates)
  expect((await read('results', text)).layout.questions).toMatchObject([{ about: 'date', week }])
  const reading = await read('results', text, { date: '2025-12-25' })
  expect(datesIn(reading)).toEqual(['2025-12-25', '2026-01-08'])
})

test('a sheet with no dates is given one', async () => {
  const text = sheet('Game', 'Go, Uno')
  expect((await read('results', text)).layout.questions).toMatchObject([{ week: null }])
  const reading = await read('results', text, { date: '2026-03-06' })
  expect(datesIn(reading)).toEqual(['2026-03-06', '2026-03-06'])
})

test.each([
  ['8 Jan, 1 May, 1 Oct, 5 Feb', 'out of order, or run for over a year'],
  ['29 Feb', '“29 Feb” would be 2025-02-29'],
  ['Week 52, Week 1', 'may start again at New Year'],
])('%s is not guessed at', async (dates, problem) => {
  const reading = await read('results', sheet('Date', dates), { year: 2025, date: '2025-12-25' })
  expect(remarks(reading.problems)).toEqual([expect.stringContaining(problem)])
})
