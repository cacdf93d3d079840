import { expect, test } from 'vitest'
import { boardSlides } from '@renderer/screen/boards/slides'
import { notesText, rowsOf } from '@renderer/screen/boards/wording'
import { WIDESCREEN } from '@renderer/screen/summary/columns'

const SQUARISH = 400 / 3 - 8
const BOARD = {
  ...{ game: 'Quiz', stage: 'playing', round: 3, rounds: null, target: null, lowestWins: false },
  ...{ lines: [], outcome: null, placedAfter: null, sheetId: null, tableId: null, heat: null },
}
const line = (name, place, total = 0) => ({ names: [name], place, total, latest: total })

test('every line is on one page, in order, and growing totals turn no pages', () => {
  for (const count of [0, 1, 2, 8, 15, 16, 30, 31, 256]) {
    for (const [width, letters] of [WIDESCREEN, SQUARISH].flatMap((each) => [
      [each, 3],
      [each, 57],
    ])) {
      const names = Array.from({ length: count }, (_, at) => 'W'.repeat(letters) + at)
      const pagesWith = (total) =>
        boardSlides({ ...BOARD, lines: names.map((name) => line(name, 1, total)) }, {}, width).map(
          ({ columns }) => columns.flat().map(({ name }) => name),
        )
      expect(pagesWith(1).flat()).toEqual(names)
      expect(pagesWith(-120)).toEqual(pagesWith(1))
    }
  }
})

test('a screen on its side still has many teams to a page', () => {
  const lines = Array(30).fill(line('W'.repeat(30), 1))
  expect(boardSlides({ ...BOARD, lines }, {}, 900 / 16 - 8).length).toBeLessThanOrEqual(4)
})

test('ties are marked, and nobody leads while all are level', () => {
  const marks = (...places) =>
    rowsOf({ ...BOARD, lines: places.map((place) => line('A', place)) }).map(
      ({ place, leads }) => place + (leads ? '*' : ''),
    )
  expect(marks(1, 2, 2, null)).toEqual(['1*', '=2', '=2', ''])
  expect(marks(1, 1)).toEqual(['=1', '=1'])
})

test('a large team is cut short, but all who play a game together are named', () => {
  const names = Array.from({ length: 9 }, (_, at) => `Guest number ${at}`)
  const namesOn = (...lines) => rowsOf({ ...BOARD, lines }).map(({ name }) => name)
  const team = { ...line('', null), names }
  expect(namesOn(team)).toEqual(names)
  expect(namesOn(team, line('Bo', null))).toEqual([
    'Guest number 0, Guest number 1, Guest number 2 and 6 more',
    'Bo',
  ])
})

test('a board says how its game is won, and how far its places go', () => {
  const placedAfter = { round: 3, category: 'Bids' }
  expect(notesText({ ...BOARD, target: 100, lowestWins: true, placedAfter })).toBe(
    'Playing to 100 · Lowest wins · Places after Bids in round 3',
  )
})
