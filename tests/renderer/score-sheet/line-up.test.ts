import { expect, test } from 'vitest'
import * as heatPad from '../../../renderer/features/score-sheet/line-up'
import { linesOf, namesOn } from '../../../renderer/features/score-sheet/pad'

const { bringIn, keepsTo, leaveOut, leftOut, padFor } = heatPad

function lineUp(...teams) {
  const sides = teams.map((players, entrant) => ({ entrant, name: players.join('+'), players }))
  return { ref: { tournamentId: 'cup', heat: 0 }, title: 'Heat 1', game: 'Azul', sides }
}

const ALONE = lineUp(['Amara'], ['Ben'], ['Chen'])
const TEAMS = lineUp(['Amara', 'Dita'], ['Ben', 'Eli'], ['Chen'])
const rowsOf = (pad) =>
  linesOf(pad).map((line) => `${namesOn(line).join('+')} ${line.figures.score}`)

function scored(heat) {
  const pad = padFor(heat)
  linesOf(pad).forEach(({ figures }, row) => (figures.score = String(row + 1)))
  return pad
}

test('a heat’s pad has a row for each entrant, in the order of the seats', () => {
  expect(rowsOf(scored(ALONE))).toEqual(['Amara 1', 'Ben 2', 'Chen 3'])
  expect(rowsOf(scored(TEAMS))).toEqual(['Amara+Dita 1', 'Ben+Eli 2', 'Chen 3'])
})

test.each([0, 1, 2])('a no-show in seat %i leaves, and comes back with their score', (row) => {
  for (const heat of [ALONE, TEAMS]) {
    const pad = scored(heat)
    const before = rowsOf(pad)
    const putBack = leaveOut(pad, row)
    expect(rowsOf(pad)).toEqual(before.toSpliced(row, 1))
    expect(leftOut(heat, pad)).toEqual([heat.sides[row]])
    putBack()
    expect(rowsOf(pad).sort()).toEqual(before)
  }
})

test('a team-mate who is brought in joins their own side, and every score stays', () => {
  const pad = scored(ALONE)
  for (const missing of leftOut(TEAMS, pad)) bringIn(TEAMS, pad, missing)
  expect(rowsOf(pad)).toEqual(['Amara+Dita 1', 'Ben+Eli 2', 'Chen 3'])
})

test('a pad with a stand-in, or with two entrants as partners, does not keep to the heat', () => {
  expect(keepsTo(TEAMS, padFor(TEAMS))).toBe(true)
  expect(keepsTo(ALONE, padFor(lineUp(['Amara'], ['Femi'])))).toBe(false)
  expect(keepsTo(ALONE, padFor(lineUp(['Amara', 'Ben'], ['Chen'])))).toBe(false)
})
