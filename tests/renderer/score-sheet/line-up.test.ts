import { expect, test } from 'vitest'
import * as heats from '../../../renderer/features/score-sheet/line-up'
import { edited } from '../../../shared/score-sheets/edits'
import { cellOf, linesOf, namesOn } from '../../../shared/score-sheets/live-sheet'
import { asTyped } from '../../../shared/score-sheets/reopening'

const { bringingIn, keepsTo, leavingOut, leftOut } = heats

function lineUp(...teams) {
  const sides = teams.map((players, entrant) => ({ entrant, name: players.join('+'), players }))
  return { ref: { tournamentId: 'cup', heat: 0 }, title: 'Heat 1', game: 'Azul', sides }
}

const ALONE = lineUp(['Amara'], ['Ben'], ['Chen'])
const TEAMS = lineUp(['Amara', 'Dita'], ['Ben', 'Eli'], ['Chen'])
const rowsOf = (sheet) =>
  linesOf(sheet).map((line) => `${namesOn(line).join('+')} ${cellOf(sheet, line.key, '0.0')}`)

function scored({ game, sides }) {
  const lines = sides.map(({ players }, row) => ({ players, score: row + 1 }))
  return asTyped({ game, decidedBy: 'highest', lines }, 'unranked')
}

const withEverybody = (heat, sheet) =>
  leftOut(heat, sheet).reduce((now, side) => bringingIn(heat, now, side).reduce(edited, now), sheet)

test.each([0, 1, 2])('a no-show in seat %i leaves, and comes back with their score', (row) => {
  for (const heat of [ALONE, TEAMS]) {
    const whole = scored(heat)
    const sheet = leavingOut(whole, linesOf(whole)[row]).reduce(edited, whole)
    expect(rowsOf(sheet)).toEqual(rowsOf(whole).toSpliced(row, 1))
    expect(leftOut(heat, sheet)).toEqual([heat.sides[row]])
    expect(rowsOf(withEverybody(heat, sheet))).toEqual(rowsOf(whole))
  }
})

test('a team-mate who is brought in joins their own side, and every score stays', () => {
  const sheet = withEverybody(TEAMS, scored(ALONE))
  expect(rowsOf(sheet)).toEqual(['Amara+Dita 1', 'Ben+Eli 2', 'Chen 3'])
})

test('a sheet with a stand-in, or with two entrants as partners, does not keep to the heat', () => {
  expect(keepsTo(TEAMS, scored(TEAMS))).toBe(true)
  expect(keepsTo(ALONE, scored(lineUp(['Amara'], ['Femi'])))).toBe(false)
  expect(keepsTo(ALONE, scored(lineUp(['Amara', 'Ben'], ['Chen'])))).toBe(false)
})
