import { expect, test } from 'vitest'
import { doubtsAbout, lacking, roundInPlay } from '../../../renderer/phone/sheet/cells'
import {
  afterTap,
  orderEdits,
  orderOf,
  regroupEdits,
  winnersEdits,
} from '../../../renderer/phone/sheet/places'
import { wayEdits, wayOf } from '../../../renderer/phone/sheet/ways'
import { edited } from '../../../shared/score-sheets/edits'
import { PLAIN_FORM } from '../../../shared/score-sheets/form'
import { namesOn, newSheet } from '../../../shared/score-sheets/live-sheet'
import { standingOf } from '../../../shared/score-sheets/reading'

const sheetOf = (count, changes = {}) => ({
  ...newSheet(['Ann', 'Bo', 'Cy', 'Di'].slice(0, count)),
  game: 'Skull',
  ...changes,
})
const after = (sheet, edits) => edits.reduce(edited, sheet)
const tapping = (start, ...lines) =>
  lines.reduce(
    (sheet, line) => after(sheet, orderEdits(sheet, afterTap(sheet, orderOf(sheet), line))),
    start,
  )
const placesOn = (sheet) =>
  standingOf(sheet).lines.map((line) => `${namesOn(line).join('+')} ${line.place}`)
const trying = (start, gameWinner, ...ways) =>
  ways.reduce((sheet, way) => after(sheet, wayEdits({ sheet, gameWinner }, way)), start)

test('the last is placed without a tap, and a tap on an earlier one takes the rest back', () => {
  const sheet = tapping(sheetOf(4), 'p2', 'p0', 'p3')
  expect(placesOn(sheet)).toEqual(['Ann 2', 'Bo 4', 'Cy 1', 'Di 3'])
  expect(tapping(sheet, 'p1')).toEqual(sheet)
  expect(tapping(sheet, 'p0').cells).toEqual({ 'p2 place': '1' })
})

test('those who tie stay in the order in which they were tapped', () => {
  const sheet = sheetOf(3, { cells: { 'p0 place': '1', 'p1 place': '3', 'p2 place': '1' } })
  expect(orderOf(sheet, ['p2', 'p0', 'p1'])).toEqual([
    { line: 'p2', tied: false },
    { line: 'p0', tied: true },
    { line: 'p1', tied: false },
  ])
})

test.each([
  ['two of four as a team', ['p1', 'p3'], true, ['Bo+Di 1', 'Ann+Cy 2']],
  ['one against the rest', ['p2'], true, ['Cy 1', 'Ann+Bo+Di 2']],
  ['two, each alone', ['p1', 'p3'], false, ['Ann 3', 'Bo 1', 'Cy 3', 'Di 1']],
  ['all, who are no team', ['p0', 'p1', 'p2', 'p3'], true, ['Ann 1', 'Bo 1', 'Cy 1', 'Di 1']],
  ['nobody yet', [], true, ['Ann+Bo null', 'Cy+Di null']],
])('winners: %s', (_, winners, asTeams, places) => {
  for (const sides of ['ranked', 'teams']) {
    const sheet = edited(sheetOf(4), { type: 'sides', sides })
    expect(placesOn(after(sheet, regroupEdits(sheet, winners, asTeams)))).toEqual(places)
  }
})

test('trying other ways loses no score, nor that the lowest wins', () => {
  const sheet = sheetOf(2, { winner: 'lowest', cells: { 'p0 0.0': '9', 'p1 0.0': '4' } })
  const back = trying(sheet, 'lowest', 'order', 'together', 'winners', 'scores')
  expect(placesOn(back)).toEqual(['Ann 2', 'Bo 1'])
})

test('half an order becomes its winners, and a whole one is left alone', () => {
  const [half, whole] = [tapping(sheetOf(3), 'p1'), tapping(sheetOf(3), 'p1', 'p2')]
  expect(placesOn(trying(half, 'highest', 'winners'))).toEqual(['Ann 2', 'Bo 1', 'Cy 2'])
  expect(placesOn(trying(whole, 'highest', 'winners'))).toEqual(['Ann 3', 'Bo 1', 'Cy 2'])
})

test.each([
  ['two at a game that nobody has scored', sheetOf(2), false, 'winners'],
  ['the same once it has a score', sheetOf(2, { cells: { 'p0 0.0': '1' } }), false, 'scores'],
  ['two at a game of points', sheetOf(2), true, 'scores'],
  ['three at an unknown game', sheetOf(3), false, 'scores'],
  ['three at a race', sheetOf(3, { winner: 'places' }), false, 'order'],
  ['one winner of three', after(sheetOf(3), winnersEdits(sheetOf(3), ['p1'])), false, 'winners'],
  ['a game won together', sheetOf(3, { sides: 'co-operative' }), true, 'together'],
])('the way offered for %s', (_, sheet, expectsScores, way) => {
  expect(wayOf({ sheet, expectsScores }, null)).toBe(way)
})

test.each([
  [{ 'p0 0.0': '3' }, 'Nothing yet for Bo.'],
  [{ 'p0 0.0': '3', 'p1 0.0': '1..2' }, expect.stringContaining('“1..2” is not a number')],
  [{ 'p0 0.0': '3', 'p1 0.0': '2×4-9' }, null],
])('what keeps %j from being sent', (cells, why) => {
  const sheet = sheetOf(2, { cells })
  expect(lacking(sheet, standingOf(sheet))).toEqual(why)
})

test.each([
  [[], 0, ['Only 0 of 2 rounds so far.']],
  [['p0 0.0', 'p1 0.0'], 1, ['Only 1 of 2 rounds so far.']],
  [['p0 0.0', 'p1 0.0', 'p0 1.0'], 1, ['Blanks count as 0 for Bo.']],
  [['p0 0.0', 'p1 0.0', 'p0 1.0', 'p1 1.0'], 1, []],
])('with %j of two rounds filled in', (filled, round, doubts) => {
  const cells = Object.fromEntries(filled.map((key) => [key, '5']))
  const sheet = sheetOf(2, { cells, form: { ...PLAIN_FORM, byRounds: true, rounds: 2 } })
  const standing = standingOf(sheet)
  expect([roundInPlay(sheet, standing), doubtsAbout(sheet, standing)]).toEqual([round, doubts])
})
