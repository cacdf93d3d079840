import { fits, tap } from '../../phone-shell'
import { expect } from '../../venue'
import { test } from '../stage'

const LONG = 'Maximiliana Featherstonehaughs'
const EIGHT = [
  LONG,
  'Bartholomew Cholmondeley-Smyth',
  'Amara',
  'Ben',
  'Chen',
  'Dita',
  'Eve',
  'Finn',
]

const cell = (phone, label) => phone.getByLabel(label, { exact: true })

/** Types as somebody else at the table would. `figuresOf` gives one player's, by slot. */
async function typeForAll(venue, figuresOf) {
  const { id: sheetId, sheet } = (await venue.view('scoreSheets')).at(-1)
  const edits = sheet.players.flatMap(({ key: line }, seat) =>
    figuresOf(seat).map(([slot, figure]) => ({ type: 'cell', line, slot, text: String(figure) })),
  )
  await venue.send('sheet.edit', { sheetId, edits })
}

async function reform(venue, changes) {
  const { id: sheetId, sheet } = (await venue.view('scoreSheets')).at(-1)
  const edits = [{ type: 'form', form: { ...sheet.form, ...changes } }]
  await venue.send('sheet.edit', { sheetId, edits })
}

test('the sheets of a table of eight fit a phone', async ({ venue }) => {
  const guest = await venue.join(LONG)
  await venue.send('session.check-in-all', { names: EIGHT })
  const phone = await venue.openPhone(guest)
  const look = (name) => fits(phone, `sheet-${name}`)
  await tap(phone, 'Report a game', EIGHT[1], 'Ben')
  await look('players')

  await venue.send('sitting.open', { game: 'Ticket to Ride', players: EIGHT })
  await tap(phone, 'Report the result')
  await typeForAll(venue, (seat) => [['0.0', 100 - Math.max(1, seat)]])
  await cell(phone, `Tickets missed for ${LONG}`).fill('34+7+12')
  await look('categories')
  await cell(phone, `Tickets missed for ${LONG}`).fill('')
  await tap(phone, 'Hide', 'Finish')
  await look('tie')
  await tap(phone, 'Back')
  await reform(venue, { byRounds: true })
  await cell(phone, `Routes for ${LONG}`).tap()
  await look('both')
  await tap(phone, 'Hide', 'Back')
  await look('so-far')

  await reform(venue, { categories: [], tieBreaks: [], rounds: 10 })
  await tap(phone, 'Open the score sheet')
  await typeForAll(venue, (seat) =>
    [...Array(9).keys()].map((at) => [`${at + 1}.0`, 20 - seat * 9]),
  )
  await expect(phone.getByText('The game is over.')).toBeVisible()
  await look('rounds')

  await tap(phone, 'Options', 'Two teams')
  await look('teams')
  await tap(phone, 'Done', 'Options')
  await look('options')
  await tap(phone, 'Each alone', 'Winners', 'Back', LONG)
  await look('winners')
  await tap(phone, 'Order', `Tie ${EIGHT[1]} with the one before`)
  await look('order')
  await tap(phone, 'Send')
  await expect(phone.getByRole('article')).toContainText('Waiting for the host')
})
