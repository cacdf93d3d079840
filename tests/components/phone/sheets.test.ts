import { FOUR, expect, test } from '../venue'
import { button, heading, tap, titled } from './touch'

const THREE = FOUR.slice(0, 3)
const cell = (phone, label) => phone.getByLabel(label, { exact: true })
const seat = (venue, game, players = THREE) => venue.send('sitting.open', { game, players })
const storedCells = async (venue) => (await venue.view('scoreSheets'))[0].sheet.cells
const unstored = (phone) => phone.getByText('Not stored yet')

async function fill(phone, figures) {
  for (const [label, text] of Object.entries(figures)) await cell(phone, label).fill(String(text))
  await tap(phone, 'Hide')
}

const round = (number, scores) =>
  Object.fromEntries(scores.map((score, at) => [`Round ${number} for ${THREE[at]}`, score]))

async function lastReport(venue) {
  const { result } = (await venue.view('reports')).at(-1).accounts[0]
  return result.sides.map(({ place, won, names }) => `${place ?? won} ${names.join('+')}`)
}

test('rounds are typed on two phones, which follow the game to its end', async ({
  venue,
  phones,
}) => {
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  await seat(venue, 'Sushi Go!')
  await tap(amara, 'Report the result')
  await cell(amara, 'Round 1 for Amara').tap()
  await tap(amara, 'Minus', '2', 'Plus', '3', 'Times', '5', 'Erase', '4', 'Plus', 'Next', '7')
  expect(await storedCells(venue)).toEqual({ 'p0 0.0': '-2+3×4', 'p1 0.0': '7' })
  await expect(ben.getByRole('region', { name: 'So far' })).toContainText('1st Amara 10')

  ben.network.setSignal('down')
  await tap(ben, 'Open the score sheet')
  await titled(ben, 'Round 1 of 3')
  ben.network.setSignal('up')
  await expect(ben.getByText('Reconnecting')).toBeHidden()
  await fill(ben, { 'Round 1 for Chen': 1, 'Round 1 for Ben': 8 })
  await titled(ben, 'Round 2 of 3')
  await titled(amara, 'Round 1 of 3')
  await expect(cell(amara, 'Round 1 for Ben')).toHaveValue('7')
  await expect(cell(amara, 'Round 1 for Ben')).toBeFocused()
  await expect(cell(amara, 'Round 1 for Chen')).toHaveValue('1')
  await tap(amara, 'Done', 'Round before')
  await expect(cell(amara, 'Round 1 for Ben')).toHaveValue('8')

  await fill(ben, round(2, [0, 2, 1]))
  await titled(amara, 'Round 1 of 3')
  await tap(ben, 'Finish')
  await expect(ben.getByText('Only 2 of 3 rounds so far.')).toBeVisible()
  await tap(ben, 'Back')
  await fill(ben, round(3, [5, 5, 1]))
  await expect(amara.getByText('The game is over. Amara and Ben are level.')).toBeVisible()

  await tap(ben, 'Finish')
  await expect(cell(ben, 'Puddings for Chen')).toBeHidden()
  await fill(ben, { 'Puddings for Amara': 1, 'Puddings for Ben': 2 })
  await expect(ben.getByLabel('Finishing order')).toContainText(/1st Ben 15\s*2nd Amara 15/)
  await tap(ben, 'Send')
  expect(await lastReport(venue)).toEqual(['1 Ben', '2 Amara', '3 Chen'])
  await expect(amara.getByText('The score sheet was handed in by Ben.')).toBeVisible()
  await expect(ben.getByText('handed in by')).toBeHidden()
})

test('entries wait out a lost link and a reload, and a phone says what the host did', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join('Ben')
  await seat(venue, 'Wingspan')
  await tap(phone, 'Report the result')
  await titled(phone, 'Ben')
  phone.network.setSignal('down')
  await tap(phone, 'Totals only')
  await fill(phone, { 'Score for Amara': 70, 'Score for Ben': 80, 'Score for Chen': 60 })
  await tap(phone, 'Send')
  await expect(phone.getByRole('alert')).toContainText('Not sent')
  await expect(unstored(phone)).toBeVisible()
  await phone.reload()
  phone.network.setSignal('up')
  await expect(cell(phone, 'Score for Ben')).toHaveValue('80')
  await expect(unstored(phone)).toBeHidden()
  expect(await storedCells(venue)).toEqual({ 'p0 0.0': '70', 'p1 0.0': '80', 'p2 0.0': '60' })

  await tap(phone, 'Options', 'Use the game’s score sheet')
  await expect(phone.getByText('Each total counts until')).toBeVisible()
  await tap(phone, 'Use the game’s score sheet')
  await expect(cell(phone, 'Birds for Ben')).toHaveValue('')
  await expect(phone.getByRole('group', { name: 'Totals' })).toContainText('Ben 80')
  const [{ id }] = await venue.view('scoreSheets')
  await venue.send('sheet.discard', { sheetId: id })
  await expect(phone.getByText('The host has discarded that score sheet.')).toBeVisible()

  await tap(phone, 'Report the result')
  phone.network.setSignal('down')
  await fill(phone, { 'Eggs for Ben': 4 })
  const [{ id: sheetId, sittingId }] = await venue.view('scoreSheets')
  const lines = THREE.map((name, score) => ({ players: [name], score }))
  const sheet = { game: 'Wingspan', decidedBy: 'highest', lines }
  await venue.send('result.enter', { sheet, sheetId, sittingId })
  phone.network.setSignal('up')
  await expect(phone.getByText('The host has saved that game’s result.')).toBeVisible()
  await expect(phone.getByRole('alert')).toContainText('before your last entries reached it')
})

test('winners as a team, a game won together and a draw each take a tap or two', async ({
  venue,
  phones,
}) => {
  const [amara, eve] = await phones.joinAll(['Amara', 'Eve'])
  await seat(venue, 'Codenames', FOUR)
  await expect(button(amara, 'Report a game')).toBeHidden()
  await tap(amara, 'Report the result', 'Ben', 'Dita', 'Send')
  expect(await lastReport(venue)).toEqual(['1 Ben+Dita', '2 Amara+Chen'])
  await tap(amara, 'Report another game', 'Change the game', 'Hanabi', 'We won', 'Send')
  expect(await lastReport(venue)).toEqual(['true Amara+Ben+Chen+Dita'])

  await seat(venue, 'Hnefatafl', ['Eve', 'Finn'])
  await tap(eve, 'Report the result', 'A draw', 'Send')
  expect(await lastReport(venue)).toEqual(['1 Eve', '1 Finn'])
})

test('a guest with no table reports a game, with no check-in and the room locked', async ({
  venue,
  phones,
}) => {
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  await venue.send('phones.admission', { mode: 'locked' })
  await tap(amara, 'Report a game')
  await amara.getByLabel('Search for a name').fill('be')
  await tap(amara, 'Ben', 'Next', 'Chess', 'Amara', 'Back', 'Open the score sheet', 'Send')
  await titled(amara, 'You are in')
  expect(await lastReport(venue)).toEqual(['1 Amara', '2 Ben'])

  await tap(ben, 'Report it differently', 'Ben', 'Send')
  await expect(heading(amara, 'Reports differ')).toBeVisible()
  await tap(amara, 'Report it differently')
  const [{ id: reportId, accounts }] = await venue.view('reports')
  await venue.send('report.confirm', { reportId, submissionId: accounts[0].submissionId })
  await expect(amara.getByText('The host has dealt with that game')).toBeVisible()
  await expect(heading(amara, 'Confirmed by the host')).toBeVisible()

  await tap(amara, 'Report a game', 'Next', 'Azul', 'Options', 'Discard this sheet')
  await tap(amara, 'Discard this sheet', 'Report a game')
  await titled(amara, 'Who played?')
  await seat(venue, 'Azul')
  await titled(amara, 'Table 1')
})

test('a table makes its game a series, and is asked before it sends one undecided', async ({
  venue,
  phones,
}) => {
  const [amara] = await phones.joinAll(['Amara'])
  await seat(venue, 'Ping', ['Amara', 'Ben'])
  await tap(amara, 'Report the result', 'Options', 'Best of 3', 'Options', 'Lowest wins', 'Back')
  await fill(amara, { 'Game 1 for Amara': 11, 'Game 1 for Ben': 9 })
  await titled(amara, /Ben.? leads 1–0/)
  await tap(amara, 'Finish')
  await expect(amara.getByText('The series is not decided')).toBeVisible()
  await tap(amara, 'Back')
  await amara.getByRole('group', { name: 'Game 2' }).getByRole('button', { name: 'Ben' }).tap()
  await tap(amara, 'Send')
  expect(await lastReport(venue)).toEqual(['1 Ben', '2 Amara'])
})
