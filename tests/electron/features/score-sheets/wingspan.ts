import { finishedSheet, standingOf } from '@shared/score-sheets/reading'
import { roomWithPhones } from '../../host/phones/guests'
import { cell, phonesFor } from '../../host/phones/tables'

export const totals = ({ sheet }) => standingOf(sheet).lines.map(({ total }) => total)
export const namesOn = ({ sheet }) => sheet.players.map(({ name }) => name)

/** Ada and Ben have opened their table's sheet. Cy has a phone and no table. */
export async function atWingspan() {
  const room = await roomWithPhones()
  const phones = await phonesFor(room, ['Ada', 'Ben', 'Cy'])
  await room.referee.do('sitting.open', { game: 'wingspan', players: ['Ada', 'Ben'] })
  const [blank] = (await phones.Ada.seen()).blanks
  const { sheetId } = await phones.Ada.do('open-sheet', { blank })
  await room.referee.caughtUp()
  return { room, referee: room.referee, ...phones, sheetId }
}

/** Types each player's first cell on the panel. */
export function score({ referee, sheetId }, ...scores) {
  const edits = scores.map((points, seat) => cell(`p${seat}`, '0.0', points))
  return referee.do('sheet.edit', { sheetId, edits })
}

export function save(referee, { id: sheetId, sheet, sittingId } = referee.scoreSheets[0]) {
  const fields = { sheet: finishedSheet(sheet), sheetId, sittingId: sittingId ?? undefined }
  return referee.send('result.enter', fields)
}
