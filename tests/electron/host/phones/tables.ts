import { PLAIN_FORM } from '@shared/score-sheets/form'
import { linesOf } from '@shared/score-sheets/live-sheet'
import { checkIn } from '../league-night'
import { join, roomWithPhones } from './guests'

const SIX = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

/** Six players with phones at two tables of three. `tables` has the phones at each, in seat order. */
export async function nightWithPhones() {
  const room = await roomWithPhones()
  await checkIn(room, SIX)
  await room.referee.do('seating.draw', { round: 1, size: 3 })
  const phones = await phonesFor(room, SIX)
  const tables = room.referee.sittings.map(({ players }) => players.map(({ name }) => phones[name]))
  return Object.assign(room, { tables })
}

/** By name. Each has a `name`, and `seen` for its table's view once all that was sent has arrived. */
export async function phonesFor(room, names) {
  const phones = {}
  for (const name of names) {
    const phone = await join(room, name)
    const seen = async () => (await phone.caughtUp()).table
    phones[name] = Object.assign(phone, { name, seen })
  }
  return phones
}

export const cell = (line, slot, text) => ({ type: 'cell', line, slot, text: String(text) })

/** The edits that give a sheet these scores, in the order of its lines, with the highest winning. */
export function scoring(scores, game = 'Hearts') {
  return ({ sheet, fixed, heat }) => [
    ...(fixed || heat ? [] : [{ type: 'game', game }]),
    { type: 'winner', winner: 'highest' },
    { type: 'form', form: PLAIN_FORM },
    ...linesOf(sheet).map(({ key }, line) => cell(key, '0.0', scores[line] ?? '')),
  ]
}

/** Opens a blank's sheet, fills it in and hands it in. Gives the first refusal, or the last answer. */
export async function handIn(phone, blank, editsFor, commandId = undefined) {
  const opened = await phone.send('open-sheet', { blank })
  if (opened.type !== 'ack') return opened
  const { sheetId } = opened.reply
  const edits = editsFor(phone.sheets.find(({ id }) => id === sheetId))
  const edited = await phone.send('edit-sheet', { sheetId, edits })
  return edited.type === 'ack' ? phone.send('hand-in', { sheetId }, commandId) : edited
}

/** Reports the game that has been reported already, if any, or else the next. */
export async function report(room, phone, scores, game = undefined) {
  const { reports, blanks } = await phone.seen()
  const blank = reports.find((report) => report.blank)?.blank ?? blanks[0]
  const answer = await handIn(phone, blank, scoring(scores, game))
  if (answer.type !== 'ack') throw new Error(`The report was refused: ${answer.message}`)
  await room.referee.caughtUp()
}

export async function confirm({ referee }, report = 0, account = 0) {
  const { id, accounts } = (await referee.caughtUp()).reports[report]
  return referee.do('report.confirm', {
    reportId: id,
    submissionId: accounts[account].submissionId,
  })
}

export const verdictsOn = async (phone) =>
  (await phone.seen()).reports.map(({ verdict }) => verdict)
export const scoresIn = ({ sides }) => sides.map(({ score }) => score)
