import { PLAIN_FORM } from '@shared/score-sheets/form'
import { shelfAt } from '../features/library/shelf'
import { totals } from '../features/score-sheets/wingspan'
import { rejoin } from '../host/phones/guests'
import { cell, handIn, scoring } from '../host/phones/tables'

const TITLE = 'Harbour Lights'
const FORM = {
  ...PLAIN_FORM,
  categories: [
    { name: 'Boats', times: 2 },
    { name: 'Wrecks', times: -1 },
  ],
  tieBreaks: [{ name: 'Coins', fewest: false }],
}

/** A game of the venue's own, with a result by category and a sheet begun; and a guest's report. */
export async function stockShelf(room, guestToken) {
  const { ask } = shelfAt(room)
  const facts = { spellings: ['Harbor Lights'], players: { fewest: 2, most: 4 }, minutes: 40 }
  const game = { title: TITLE, ...facts, copies: 2, sides: 'ranked', winner: 'highest', form: FORM }
  await ask('library.save', { was: null, game })

  const lines = [
    { players: ['Ann'], cells: [[5, 2]], tieBreaks: [1] },
    { players: ['Bo'], cells: [[4, 0]], tieBreaks: [3] },
  ]
  await ask('result.enter', { sheet: { game: TITLE, decidedBy: 'highest', form: FORM, lines } })

  const { sheetId } = await ask('sheet.open', { subject: { kind: 'blank' } })
  const edits = [
    { type: 'game', game: TITLE },
    { type: 'form', form: FORM },
    { type: 'player', key: 'cy', name: 'Cy' },
    cell('cy', '0.0', '3+4'),
  ]
  await ask('sheet.edit', { sheetId, edits })

  const phone = await rejoin(room, guestToken)
  const [blank] = (await phone.caughtUp()).table.blanks
  await handIn(phone, blank, scoring([1, 0], 'Hive'))
}

/** The report is not among them: it waits only as long as its evening lasts. */
export async function shelfFacts(room) {
  const { referee } = room
  const { spellings, players, minutes, copies, form } = await shelfAt(room).find(TITLE)
  const { results } = await referee.do('result.page')
  const { sides } = results.find(({ game }) => game === TITLE)
  const { scoreSheets } = await referee.caughtUp()
  return {
    game: { spellings, players, minutes, copies, form },
    sides: sides.map(({ score, place, cells, tieBreaks }) => ({ score, place, cells, tieBreaks })),
    openSheets: scoreSheets.map(totals),
  }
}
