import { expect, test } from 'vitest'
import { INTERRUPTING } from '../../client'
import { checkIn } from '../../host/league-night'
import { rejoin } from '../../host/phones/guests'
import { cell, confirm } from '../../host/phones/tables'
import { HOUR } from '../../host/room'
import { atWingspan, namesOn, save, score, totals } from './wingspan'

test('two phones fill in one sheet, which outlasts a restart and is confirmed as a report', async () => {
  const { room, Ada, Ben, Cy, sheetId } = await atWingspan()
  await Promise.all([
    Ada.do('edit-sheet', {
      sheetId,
      edits: [cell('p0', '0.0', '34+7+12'), cell('p0', 'tie.0', 1)],
    }),
    Ben.do('edit-sheet', { sheetId, edits: [cell('p1', '0.0', 50), cell('p1', '0.3', 3)] }),
  ])
  expect((await Cy.caughtUp()).sheets).toEqual([])

  await room.restart()
  const back = await rejoin(room, Ben.token)
  expect(back.sheets.map(totals)).toEqual([[53, 53]])
  await back.do('edit-sheet', { sheetId, edits: [cell('p1', 'tie.0', 2)] })
  await back.do('hand-in', { sheetId })
  expect((await room.referee.caughtUp()).evening.results).toEqual([])
  await confirm(room)
  expect(room.referee.scoreSheets).toEqual([])
  expect(room.referee.evening.results).toMatchObject([
    {
      game: 'Wingspan',
      sides: [
        { score: 53, place: 2, cells: [[53, null, null, null, null, null]], tieBreaks: [1] },
        { score: 53, place: 1, cells: [[50, null, null, 3, null, null]], tieBreaks: [2] },
      ],
    },
  ])
})

test('the last entry in a cell stands, and a repeated one is not the last', async () => {
  const { referee, Ada, Ben, sheetId } = await atWingspan()
  await Ada.do('edit-sheet', { sheetId, edits: [cell('p0', '0.0', 5)] }, 'first')
  await Ben.do('edit-sheet', { sheetId, edits: [cell('p0', '0.0', 6)] })
  await Ada.do('edit-sheet', { sheetId, edits: [cell('p0', '0.0', 5)] }, 'first')
  expect((await referee.caughtUp()).scoreSheets.map(totals)).toEqual([[6, null]])
})

test('a guest at another table can neither type on a sheet nor hand it in', async () => {
  const table = await atWingspan()
  const { referee, Ada, Cy, sheetId } = table
  await score(table, 9, 4)
  const edits = [cell('p0', '0.0', 1)]
  expect((await Cy.send('edit-sheet', { sheetId, edits })).code).toBe('no-such-sheet')
  expect((await Cy.send('hand-in', { sheetId })).code).toBe('no-such-sheet')
  expect((await Ada.send('discard-sheet', { sheetId })).code).toBe('not-allowed')
  expect((await referee.caughtUp()).scoreSheets.map(totals)).toEqual([[9, 4]])
})

test('a sheet is saved once, and opens again if that is undone but not if it is made void', async () => {
  const table = await atWingspan()
  const { referee } = table
  await score(table, 9, 4)
  const [seen] = referee.scoreSheets
  const { reply: saved } = await save(referee, seen)
  expect(referee.scoreSheets).toEqual([])
  expect((await save(referee, seen)).code).toBe('no-such-sheet')

  const undone = await referee.do('change.reverse', saved)
  expect(referee.scoreSheets).toEqual([seen])
  await referee.do('change.reverse', undone)
  const [{ id: resultId, version }] = referee.evening.results
  await referee.do('result.void', { resultId, version })
  expect(referee.scoreSheets).toEqual([])
})

test('a game that is scored while the last one’s report waits does not take that report’s place', async () => {
  const table = await atWingspan()
  const { room, referee, Ada } = table
  await score(table, 9, 4)
  await Ada.do('hand-in', { sheetId: table.sheetId })
  await room.pass(HOUR)
  const { sheetId } = await Ada.do('open-sheet', { blank: (await Ada.seen()).blanks[0] })
  await score({ referee, sheetId }, 1, 2)
  await save(referee)
  await confirm(room)
  const scores = referee.evening.results.map(({ sides }) => sides.map((side) => side.score))
  expect(scores).toEqual([
    [9, 4],
    [1, 2],
  ])
  expect(referee.tables.awaited).toEqual([])
})

test('a table that has finished is in a game again once it has a figure, and not before', async () => {
  const table = await atWingspan()
  const { referee, Ada } = table
  await score(table, 9, 4)
  await save(referee)
  const { sheetId } = await Ada.do('open-sheet', { blank: (await Ada.seen()).blanks[0] })
  await Ada.do('edit-sheet', { sheetId, edits: [{ type: 'game', game: 'settlers of catan' }] })
  expect((await referee.caughtUp()).sittings).toMatchObject([{ finished: true, game: 'Wingspan' }])
  await score({ referee, sheetId }, 3)
  expect(referee.sittings).toMatchObject([{ finished: false, game: 'Catan' }])
  expect(referee.scoreSheets).toMatchObject([{ sittingId: referee.sittings[0].id, tableId: 1 }])
})

test('a latecomer joins the sheet, and whoever has gone home keeps their figures', async () => {
  const table = await atWingspan()
  const { room, referee } = table
  await score(table, 9, 4)
  await checkIn(room, ['Cy'])
  await referee.do('seating.seat', { playerIds: [referee.idOf('Cy')], table: 1 })
  await referee.do('session.go-home', { playerId: referee.idOf('Ben') })
  expect(referee.scoreSheets.map(namesOn)).toEqual([['Ada', 'Ben', 'Cy']])
  expect(referee.scoreSheets.map(totals)).toEqual([[9, 4, null]])
})

test('somebody who is swapped before anything is typed leaves the sheet, and afterwards the host is asked', async () => {
  const table = await atWingspan()
  const { room, referee } = table
  await checkIn(room, ['Cy'])
  const playerIds = ['Ben', 'Cy'].map((name) => referee.idOf(name))
  await referee.do('seating.swap', { playerIds })
  expect(referee.scoreSheets.map(namesOn)).toEqual([['Ada', 'Cy']])
  await score(table, 9)
  expect((await referee.send('seating.swap', { playerIds })).code).toBe('confirm-interrupt')
})

test('another game at the table asks first, and the scores wait to be saved, next week too', async () => {
  const table = await atWingspan()
  const { room, referee } = table
  await score(table, 9, 4)
  const next = { tableId: 1, game: 'Azul', players: ['Ada', 'Ben'] }
  expect((await referee.send('sitting.open', next)).code).toBe('confirm-interrupt')
  await referee.do('sitting.open', { ...next, ...INTERRUPTING })
  expect(referee.tables.awaited).toMatchObject([{ id: referee.scoreSheets[0].sittingId }])

  await referee.do('sheet.open', {
    subject: { kind: 'sitting', sittingId: referee.sittings[0].id },
  })
  await room.pass(7 * 24 * HOUR)
  await referee.do('sheet.open', { subject: { kind: 'blank' } })
  expect(referee.scoreSheets.map(({ evening }) => evening)).toEqual(['2026-03-06', '2026-03-13'])
  expect(totals(referee.scoreSheets[0])).toEqual([9, 4])
})

test('a game that is handed in after the last one was rejected ends its own sitting', async () => {
  const table = await atWingspan()
  const { room, referee, Ada } = table
  await score(table, 9, 4)
  await Ada.do('hand-in', { sheetId: table.sheetId })
  const { sheetId } = await Ada.do('open-sheet', { blank: (await Ada.seen()).blanks[0] })
  await score({ referee, sheetId }, 1, 2)
  await referee.do('report.reject', { reportId: referee.reports[0].id })
  await Ada.do('hand-in', { sheetId })
  await confirm(room)
  expect(referee.sittings).toMatchObject([{ finished: true }])
})
