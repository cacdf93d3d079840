import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { finishedSheet } from '@shared/score-sheets/reading'
import { request } from '../../../faults/fuzz/lived-in'
import { cell } from '../../host/phones/tables'
import { atWingspan, namesOn, save, score, totals } from './wingspan'

test('a sheet that is half filled in is in a backup', async () => {
  const table = await atWingspan()
  const { room, referee, sheetId } = table
  await score(table, '4+5')
  const { reply: body } = await request(room, '/api/backup')
  await referee.do('sheet.discard', { sheetId })
  await request(room, '/api/backup/restore', { body })
  const { scoreSheets } = await referee.caughtUp()
  expect(scoreSheets).toMatchObject([{ id: sheetId, sheet: { cells: { 'p0 0.0': '4+5' } } }])
})

test('a correction starts from the result’s own sheet, and goes once it is saved', async () => {
  const table = await atWingspan()
  const { referee } = table
  await score(table, 9, 4)
  await save(referee)
  const [{ id: resultId, version }] = referee.evening.results
  const subject = { kind: 'result', resultId, version }
  const { sheetId } = await referee.do('sheet.open', { subject })
  const unchanged = { resultId, version, sheet: finishedSheet(referee.scoreSheets[0].sheet) }
  expect((await referee.send('result.correct', unchanged)).code).toBe('unchanged')

  await referee.do('sheet.edit', { sheetId, edits: [cell('p1', '0.3', 6)] })
  expect(await referee.do('sheet.open', { subject })).toEqual({ sheetId })
  const sheet = finishedSheet(referee.scoreSheets[0].sheet)
  await referee.do('result.correct', { resultId, version, sheet })
  expect(referee.evening.results[0].sides).toMatchObject([{ place: 2 }, { score: 10, place: 1 }])
  expect(referee.scoreSheets).toEqual([])
})

test('a sheet follows a rename and a merge', async () => {
  const table = await atWingspan()
  const { referee } = table
  await score(table, 9, 4)
  await referee.do('player.rename', { playerId: referee.idOf('Ada'), name: 'Adah' })
  await referee.do('player.merge', { playerId: referee.idOf('Ben'), intoId: referee.idOf('Cy') })
  expect(referee.scoreSheets.map(namesOn)).toEqual([['Adah', 'Cy']])
  expect(referee.scoreSheets.map(totals)).toEqual([[9, 4]])
})

test('an erasure leaves a blank with its figures, and the name in no team, cell or file', async () => {
  const table = await atWingspan()
  const { room, referee, sheetId } = table
  const playerId = referee.idOf('Ben')
  await referee.do('player.rename', { playerId, name: 'Xanthippe' })
  const lines = ['Xanthippe’s lot', 'Owls'].map((name, at) => ({ name, players: [], score: at }))
  await referee.do('result.enter', { sheet: { game: 'Quiz', decidedBy: 'highest', lines } })
  await referee.do('league.standings', { seasonId: null })
  await score(table, 9, 4)
  const edits = [
    { type: 'game', game: 'Xanthippe’s own' },
    { type: 'team', key: 't0', name: 'Go Xanthippe' },
    { type: 'player', key: 'new', name: 'Xanthippe’s aunt' },
    cell('p0', '0.1', 'ask Xanthippe'),
  ]
  await referee.do('sheet.edit', { sheetId, edits })

  await referee.do('player.erase', { playerId })
  expect(referee.scoreSheets.map(namesOn)).toEqual([['Ada', '', '']])
  expect(referee.scoreSheets.map(totals)).toEqual([[9, 4, null]])
  const exported = String((await request(room, '/api/exports/results.csv')).reply)
  expect(exported).not.toMatch('Xanthippe')
  const files = readdirSync(room.folder, { recursive: true }).map((name) => join(room.folder, name))
  const kept = files.filter((file) => statSync(file).isFile() && !file.includes('lock.db'))
  expect(kept.filter((file) => readFileSync(file).includes('Xanthippe'))).toEqual([])
})
