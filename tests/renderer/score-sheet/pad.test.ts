import { expect, test } from 'vitest'
import {
  blankFigures,
  chooseSides,
  linesOf,
  movePlayer,
  namesOn,
  newPad,
  padOf,
  presetFor,
  removeTeam,
} from '../../../renderer/features/score-sheet/pad'
import { chooseRounds, sheetFrom } from '../../../renderer/features/score-sheet/pad-sheet'
import { withPlayers } from '../../../shared/league/ledger'
import { scoreSheet } from '../../../shared/league/score-sheet'

const table = () => newPad(['Ann', 'Bo', 'Cy', 'Di'], 'Hearts')
const sidesOn = (pad) => linesOf(pad).map((line) => namesOn(line).join('+'))

test('trying other sides, or final scores, and going back loses no round', () => {
  const pad = { ...table(), byRounds: true }
  for (const [index, { figures }] of pad.players.entries()) figures.rounds = ['1', `${index},5`]
  const before = sheetFrom(pad)
  chooseRounds(pad, false)
  expect(sheetFrom(pad).lines.map(({ score }) => score)).toEqual([1.5, 2.5, 3.5, 4.5])
  chooseRounds(pad, true)
  for (const sides of ['teams', 'co-operative', 'one-against-all', 'ranked'])
    chooseSides(pad, sides)
  expect(sheetFrom(pad)).toEqual(before)
})

test('teams start as the two halves of the table, and a removed one can be put back', () => {
  const pad = table()
  chooseSides(pad, 'teams')
  pad.teams.push(blankFigures())
  movePlayer(pad, pad.players[3])
  pad.teams[1].score = '40'
  const putBack = removeTeam(pad, 1)
  expect(sidesOn(pad)).toEqual(['Ann+Bo+Cy', 'Di'])
  putBack()
  expect(sheetFrom(pad).lines[2]).toMatchObject({ players: ['Cy'], score: 40 })
})

test('against all there is only ever one', () => {
  const pad = table()
  chooseSides(pad, 'one-against-all')
  movePlayer(pad, pad.players[2])
  expect(sidesOn(pad)).toEqual(['Cy', 'Ann+Bo+Di'])
})

test('a co-operative game that was won last time is not taken to be won again', () => {
  const pad = table()
  presetFor(pad, { decidedBy: 'group-won', sides: 'co-operative' })
  expect(() => sheetFrom(pad)).toThrow('Say whether they won or lost.')
})

test.each([
  [
    'lowest',
    [
      { players: ['Ann'], rounds: [1, null] },
      { players: ['Bo'], rounds: [2, -0.5] },
    ],
  ],
  [
    'places',
    [
      { players: ['Ann', 'Bo'], place: 2 },
      { players: ['Cy'], place: 1 },
    ],
  ],
  ['group-lost', [{ players: ['Ann', 'Bo'], score: 3 }]],
])('a result decided by %s opens on the pad as it was saved', (decidedBy, lines) => {
  const result = scoreSheet({ game: 'Dream', decidedBy, lines })
  const record = withPlayers(result, (name) => ({ id: name, name }))
  expect(scoreSheet(sheetFrom(padOf(record)))).toEqual(result)
})
