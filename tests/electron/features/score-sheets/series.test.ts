import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { PLAIN_FORM, seriesForm } from '@shared/score-sheets/form'
import { finishedSheet } from '@shared/score-sheets/reading'
import { request } from '../../../faults/fuzz/lived-in'
import { importFile } from '../../files/imports/importing'
import { roomWithPhones } from '../../host/phones/guests'
import { cell, confirm, handIn, phonesFor } from '../../host/phones/tables'
import { openRoom } from '../../host/room'
import { startCup, swiss } from '../../host/tournament/cup'

const PAIRS = { game: 'Ping', options: {}, range: { min: 2, max: 2 } }
const won = (round, ...lines) => ({ type: 'won', round, lines })
const scored = (...games) =>
  games.flatMap((game, round) => game.map((score, side) => cell(`p${side}`, `${round}.0`, score)))
const sheetOf = (cup, sheetId) => cup.referee.scoreSheets.find(({ id }) => id === sheetId).sheet

async function open(cup, title) {
  const subject = { kind: 'heat', tournamentId: cup.tournamentId, heat: cup.heat(title).id }
  return (await cup.referee.do('sheet.open', { subject })).sheetId
}

async function play(cup, title, edits) {
  const sheetId = await open(cup, title)
  await cup.referee.do('sheet.edit', { sheetId, edits })
  const sheet = finishedSheet(sheetOf(cup, sheetId))
  await cup.referee.do('result.enter', { ...cup.scores(title, {}), sheet, sheetId })
}

test('11-9, 2-11, 11-9 sends its winner on, and a level series waits for more games', async () => {
  const cup = await startCup(4, { ...PAIRS, series: { knockout: 3 } })
  const [first] = cup.seated('Semi-final 1')
  await play(cup, 'Semi-final 1', scored([11, 9], [2, 11], [11, 9]))
  expect(cup.seated('Final')).toEqual([first])

  await play(cup, 'Semi-final 2', [won(0, 'p0'), won(1, 'p1'), won(2, 'p0', 'p1')])
  expect(cup.heat('Semi-final 2').status).toBe('tied')
  const target = await cup.resultOf('Semi-final 2')
  const { sheetId } = await cup.referee.do('sheet.open', { subject: { kind: 'result', ...target } })
  await cup.referee.do('sheet.edit', { sheetId, edits: [won(3, 'p1')] })
  await cup.referee.do('result.correct', { ...target, sheet: finishedSheet(sheetOf(cup, sheetId)) })
  expect(cup.seated('Final')).toContain(cup.seated('Semi-final 2')[1])
})

test('a phone reports a series, whose drawn game counts in the game rates', async () => {
  const room = await roomWithPhones()
  const cup = await startCup(2, { ...PAIRS, format: swiss(1), rules: PRESETS['card-game'] }, room)
  const { Ann } = await phonesFor(room, ['Ann'])
  const [blank] = (await Ann.seen()).blanks
  const single = await handIn(Ann, blank, () => [{ type: 'form', form: PLAIN_FORM }])
  expect(single.message).toBe('This heat is the best of 3, as its tournament is set up.')
  expect((await handIn(Ann, blank, () => [cell('p0', 'awarded', 1)])).code).toBe('not-allowed')

  await handIn(Ann, blank, () => [won(0, 'p0'), won(1, 'p0', 'p1'), won(2, 'p0')])
  await confirm(room)
  const [points, , gameRate] = cup.view.standings[0].values
  expect(points).toBe(3)
  expect(gameRate).toBeCloseTo(7 / 9)
})

test('a stage can change its length until it has a result, and an open sheet follows', async () => {
  const cup = await startCup(4, PAIRS)
  const change = (changes) => cup.send('tournament.change', { setup: { ...cup.setup, ...changes } })
  const sheetId = await open(cup, 'Semi-final 1')
  await cup.referee.do('sheet.edit', { sheetId, edits: scored([11, 9]) })
  await change({ series: { knockout: 3 } })
  await play(cup, 'Semi-final 1', [won(1, 'p0')])
  expect(cup.heat('Semi-final 1').seats.map(({ score }) => score)).toEqual([2, 0])

  expect((await change({ series: { knockout: 5 } })).message).toMatch('has a result already')
  await change({ series: { final: 7 } })
  expect(cup.view.heats.map(({ bestOf }) => bestOf)).toEqual([3, 3, 7])
})

test('a series comes back whole from its export, with the lowest score still winning', async () => {
  const [room, other] = [await openRoom(), await openRoom()]
  const lines = [
    { players: ['Ada'], rounds: [70, null, 72], games: [null, 'drawn', 'won'], awarded: 1 },
    { players: ['Ben'], rounds: [75, null, 72], games: [null, 'drawn', 'lost'] },
  ]
  const sheet = { game: 'Putts', decidedBy: 'lowest', form: seriesForm(5), lines }
  await room.referee.do('result.enter', { sheet })
  const exportOf = async (from) => String((await request(from, '/api/exports/results.csv')).reply)
  const exported = await exportOf(room)
  expect(exported).toMatch('won | drawn | won')
  await importFile(other, exported)
  expect(await exportOf(other)).toBe(exported)

  const [{ id: resultId, version, sides }] = (await other.referee.do('result.page')).results
  expect(sides.map(({ score }) => score)).toEqual([3, 0])
  await other.referee.do('sheet.open', { subject: { kind: 'result', resultId, version } })
  expect(other.referee.scoreSheets[0].sheet.winner).toBe('lowest')

  const { sheetId } = await room.referee.do('sheet.open', { subject: { kind: 'blank' } })
  await room.referee.do('sheet.edit', { sheetId, edits: [{ type: 'game', game: 'Putts' }] })
  expect(room.referee.scoreSheets[0].sheet.winner).toBe('lowest')
})
