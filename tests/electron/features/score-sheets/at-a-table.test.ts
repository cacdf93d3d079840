import { expect, test } from 'vitest'
import { finishedSheet, standingOf } from '@shared/score-sheets/reading'
import { roomWithPhones } from '../../host/phones/guests'

const cell = (line, slot, text) => ({ type: 'cell', line, slot, text })
const totals = ({ sheet }) => standingOf(sheet).lines.map(({ total }) => total)

async function atWingspan() {
  const room = await roomWithPhones(['Ada', 'Ben', 'Cy'])
  await room.referee.do('sitting.open', { game: 'wingspan', players: ['Ada', 'Ben'] })
  const [ada] = room.guests
  const [{ tableId, turn }] = (await ada.caughtUp()).table.blanks
  return { room, ...(await ada.do('sheet.open', { blank: { tableId, turn } })) }
}

test('two phones fill in one sheet, which outlasts a restart and is confirmed as a report', async () => {
  const { room, sheetId } = await atWingspan()
  const [ada, ben, cy] = room.guests
  await ada.do('sheet.edit', { sheetId, edits: [cell('p0', '0.0', '34+7+12')] })
  await ben.do('sheet.edit', { sheetId, edits: [cell('p1', '0.0', '50'), cell('p1', '0.3', '3')] })
  await ben.do('sheet.edit', {
    sheetId,
    edits: [cell('p0', 'tie.0', '1'), cell('p1', 'tie.0', '2')],
  })
  expect(totals((await ada.caughtUp()).sheets[0])).toEqual([53, 53])
  expect((await cy.caughtUp()).sheets).toEqual([])

  await ada.do('sheet.hand-in', { sheetId })
  const { referee } = await room.restart()
  const [{ id: reportId, accounts }] = referee.reports
  await referee.do('report.confirm', { reportId, submissionId: accounts[0].submissionId })
  expect(referee.scoreSheets).toEqual([])
  expect(referee.evening.results).toMatchObject([
    {
      game: 'Wingspan',
      sides: [
        { score: 53, place: 2, cells: [[53, null, null, null, null, null]], tieBreaks: [1] },
        { score: 53, place: 1, cells: [[50, null, null, 3, null, null]], tieBreaks: [2] },
      ],
    },
  ])
})

test('saving closes the sheet, and undoing that opens it again', async () => {
  const { room, sheetId } = await atWingspan()
  const { referee } = room
  await referee.do('sheet.edit', {
    sheetId,
    edits: [cell('p0', '0.0', '9'), cell('p1', '0.0', '4')],
  })
  const [{ sheet, sittingId }] = referee.scoreSheets
  const saved = await referee.do('result.enter', {
    sheet: finishedSheet(sheet),
    sheetId,
    sittingId,
  })
  expect(referee.scoreSheets).toEqual([])
  await referee.do('change.reverse', saved)
  expect(referee.scoreSheets.map(totals)).toEqual([[9, 4]])
  expect((await referee.do('library.list', {})).games).toHaveLength(42)
})
