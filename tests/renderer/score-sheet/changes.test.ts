import { expect, test } from 'vitest'
import * as changes from '../../../renderer/features/score-sheet/changes'
import { edited } from '../../../shared/score-sheets/edits'
import { PLAIN_FORM } from '../../../shared/score-sheets/form'
import { linesOf, namesOn, newSheet } from '../../../shared/score-sheets/live-sheet'

const { addingPlayer, addingTeams, cellEdit, movingPlayer, restoring } = changes

const after = (sheet, ...edits) => edits.flat().reduce(edited, sheet)
const table = (sides) => after(newSheet(['Ann', 'Bo', 'Cy', 'Di']), { type: 'sides', sides })
const sidesOn = (sheet) => linesOf(sheet).map((line) => line.name + namesOn(line).join('+'))

test('rounds that were added up come back as they were typed', () => {
  const before = after(table('ranked'), { type: 'form', form: { ...PLAIN_FORM, byRounds: true } }, [
    cellEdit('p0 0.0', '1+2'),
    cellEdit('p0 1.0', '4,5'),
    cellEdit('p1 1.0', '7'),
  ])
  const summed = after(before, { type: 'form', form: PLAIN_FORM })
  expect(summed.cells).toEqual({ 'p0 0.0': '7.5', 'p1 0.0': '7' })
  expect(after(summed, restoring(summed, before))).toEqual(before)
})

test.each([true, false])('so do multiplied categories, with rounds kept: %s', (byRounds) => {
  const form = { ...PLAIN_FORM, byRounds: true, categories: [{ name: 'Tricks', times: 10 }] }
  const before = after(table('ranked'), { type: 'form', form }, cellEdit('p0 1.0', '3'))
  const summed = after(before, { type: 'form', form: { ...PLAIN_FORM, byRounds } })
  expect(after(summed, restoring(summed, before))).toEqual(before)
})

test('a name that is tapped goes to the next team, or becomes the one against all', () => {
  const moved = (sheet) => sidesOn(after(sheet, movingPlayer(sheet, sheet.players[2])))
  expect(moved(table('teams'))).toEqual(['Ann+Bo+Cy', 'Di'])
  expect(moved(table('one-against-all'))).toEqual(['Cy', 'Ann+Bo+Di'])
})

test('somebody who is added again has their old line', () => {
  const sheet = after(table('ranked'), { type: 'player', key: 'p1', off: true })
  expect(sidesOn(after(sheet, addingPlayer(sheet, 'Bo')))).toEqual(['Ann', 'Bo', 'Cy', 'Di'])
})

test('named teams take the blank lines first, and no line that has players', () => {
  const named = (sheet) => sidesOn(after(sheet, addingTeams(sheet, ['Owls', 'Foxes', 'Hares'])))
  const blank = after(newSheet(), { type: 'sides', sides: 'teams' })
  expect(named(blank)).toEqual(['Owls', 'Foxes', 'Hares'])
  expect(named(table('teams'))).toEqual(['Ann+Bo', 'Cy+Di', 'Owls', 'Foxes', 'Hares'])
})
