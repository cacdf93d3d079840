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

/** The fields of a report with these scores, in the order of the seats. */
export function scoresOn({ tableId, turn }, scores, game = 'Hearts') {
  const lines = scores.map((score, side) => ({ sides: [side], score: String(score) }))
  return { tableId, turn, game, decidedBy: 'highest', lines }
}

/** Reports the game that has been reported already, if any, or else the next. */
export async function report(room, phone, scores, game = undefined) {
  const { reports, blanks } = await phone.seen()
  const blank = reports.find((report) => report.blank)?.blank ?? blanks[0]
  await phone.do('report', scoresOn(blank, scores, game))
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
