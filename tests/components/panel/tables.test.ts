import { holdTournament } from '../../e2e/tournament-screen'
import { INTERRUPTING } from '../../electron/client'
import { controls, expect, FOUR, test, typeLines } from '../venue'

const press = (scope, name) => scope.getByRole('button', { name }).click()
const card = (panel, name) => panel.getByRole('article', { name, exact: true })
const seat = (venue, game, players, tableId) =>
  venue.send('sitting.open', { game, players, tableId })
const sittingsIn = async (venue) =>
  (await venue.view('tables')).tables.map(({ sitting }) => sitting)

async function keys(panel, ...names) {
  for (const name of names) await panel.keyboard.press(name)
}

test('a group sits down to a game from the shelf, plays again, moves and leaves', async ({
  venue,
}) => {
  await venue.send('venue.change-table', { tableId: 2, name: 'Sofa', seats: 6 })
  await seat(venue, 'Azul', ['Amara', 'Ben'], 1)
  await venue.send('session.check-in-all', { names: ['Chen', 'Dita'] })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await expect(card(panel, 'Sofa')).toContainText(/seats 6.*Free/)

  await keys(panel, 'o')
  const free = dialog.getByRole('group', { name: 'Here and free' })
  await expect(free.getByRole('button')).toHaveText(['Chen', 'Dita'])
  await typeLines(panel, ['Eli'])
  await press(free, 'Chen')
  await dialog.getByRole('combobox', { name: 'from the shelf' }).fill('Wingspan')
  await keys(panel, 'Control+Enter')
  await expect(card(panel, 'Sofa')).toContainText(/Wingspan.*Eli.*Chen/)
  await expect(panel.getByRole('region', { name: 'Not at a table' })).not.toContainText('Chen')
  venue.world.pass(70 * 60_000)
  await venue.pass(15_000)
  await expect(card(panel, 'Sofa')).toContainText('1 h 10 min')

  await keys(panel, '2')
  await press(dialog, 'Totals only')
  await typeLines(panel, ['60', '74'])
  await expect(card(panel, 'Sofa')).toContainText('Won by Chen')
  await keys(panel, '2', 'a')
  await expect(card(panel, 'Sofa')).toContainText(/just now.*Wingspan/)

  await press(panel, 'More for Sofa')
  await press(dialog, 'A new table')
  await expect(card(panel, 'Table 3')).toContainText('Wingspan')
  await press(panel, 'More for Sofa')
  await press(dialog, 'Close it for the evening')
  await expect(card(panel, 'Sofa')).toBeHidden()
  await press(panel, 'More for Table 3')
  await keys(panel, 'f')
  await expect(card(panel, 'Table 3')).toBeHidden()
  await press(panel, 'Expect no result from Table 3, Wingspan')
  await expect(panel.getByRole('region', { name: 'Results to come' })).toBeHidden()

  await press(panel, 'Sofa is closed')
  await keys(panel, '2')
  await expect(dialog.getByRole('list', { name: 'Seats' })).toBeHidden()
  await dialog.getByRole('combobox', { name: 'from the shelf' }).fill('wi')
  await expect(dialog.getByRole('option', { name: 'Wingspan' })).toBeVisible()
})

test('two games of the same players each keep their own sheet, and get their own result', async ({
  venue,
}) => {
  await seat(venue, 'Azul', ['Amara', 'Ben'])
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await keys(panel, '1')
  await typeLines(panel, ['11'])
  await keys(panel, 'Escape')
  await expect(card(panel, 'Table 1')).toContainText(/Amara 11.*Scores so far/)

  await keys(panel, 's')
  await expect(dialog.getByRole('button', { name: 'Draw the tables' })).toBeDisabled()
  await dialog.getByRole('checkbox', { name: 'Also take the 2 players' }).check()
  await keys(panel, 'Control+Enter')
  await keys(panel, '1')
  await expect(dialog.getByLabel('Score for Amara')).toHaveValue('')
  await expect(dialog).not.toContainText('Unfinished')
  await typeLines(panel, ['Go', '5', '5'])
  await expect(card(panel, 'Table 1')).toContainText(/finished.*Go/)

  await press(panel.getByRole('region', { name: 'Results to come' }), /^Table 1, Azul/)
  await expect(dialog.getByLabel('Score for Amara')).toHaveValue('11')
  await typeLines(panel, ['12'])
  await expect(panel.getByRole('region', { name: 'Results to come' })).toBeHidden()
  await expect(card(panel, 'Table 1')).toContainText(/finished.*Go/)
})

test('a card confirms its table’s report, and a corrected report ends that table’s game', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join('Amara')
  await seat(venue, 'Azul', ['Amara', 'Ben'])
  await press(phone, 'Report the result')
  await phone.getByLabel('Score for Amara').fill('9')
  await phone.getByLabel('Score for Ben').fill('12')
  await press(phone, 'Done')
  await press(phone, 'Send')
  const panel = await venue.openPanel()
  await expect(card(panel, 'Table 1')).toContainText(/reported.*Ben 12.*Amara 9.*From Amara/)
  await keys(panel, '1')
  await expect(card(panel, 'Table 1')).toContainText('Won by Ben')

  await keys(panel, 'z')
  await press(panel, 'Correct')
  await panel.getByLabel('Player 2').fill('Stand-in')
  await keys(panel, 'Control+Enter')
  await expect(card(panel, 'Table 1')).toContainText('Won by Stand-in')
})

test('scores are saved though their table was drawn away while they were typed', async ({
  venue,
}) => {
  await venue.send('session.check-in-all', { names: ['Amara', 'Ben'] })
  await venue.send('seating.draw', { round: 1, size: 4, game: 'Go' })
  const panel = await venue.openPanel()
  await keys(panel, '1')
  await typeLines(panel, ['3'])
  await venue.send('seating.cancel', { round: 1, ...INTERRUPTING })
  await typeLines(panel, ['2'])
  await expect(panel.getByRole('region', { name: 'Latest results' })).toContainText(/Go .*, 3/)
})

test('a finished match offers the same again, another game or its table, among other games', async ({
  venue,
}) => {
  await seat(venue, 'Azul', ['Eli', 'Farah'], 1)
  await venue.send('match.start', { game: 'call-me', players: FOUR, tableId: 5 })
  const panel = await venue.openPanel()
  async function endMatch() {
    await expect(controls(panel)).toContainText('picks the category')
    await keys(panel, 'Escape', 'm', 'e')
    await press(panel, 'End the match now')
  }
  await expect(card(panel, 'Table 5')).toContainText(/Call Me.*Amara 0/)
  await keys(panel, '5')
  await endMatch()
  await keys(panel, 'a')
  await endMatch()
  await keys(panel, 'n')
  const dialog = panel.getByRole('dialog', { name: 'A game at Table 5' })
  await expect(dialog.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(4)
  await keys(panel, 'Control+Enter')
  await endMatch()
  expect(await sittingsIn(venue)).toMatchObject([
    { game: 'Azul', finished: false },
    { tableId: 5, finished: true },
  ])
  await keys(panel, 'f')
  await expect(panel.getByRole('article')).toHaveCount(1)
  await expect(panel.getByRole('region', { name: 'Not at a table' })).toContainText('Dita')
})

test('past twelve tables, one is found by a player or its number', async ({ venue }) => {
  await seat(venue, 'Azul', ['Amara', 'Zoë'], 14)
  await seat(venue, 'Go', ['Chen', 'Dita'], 40)
  const panel = await venue.openPanel()
  for (const [typed, title] of [
    ['zoe', 'Table 14, Azul'],
    ['40', 'Table 40, Go'],
  ]) {
    await keys(panel, 'f')
    await typeLines(panel, [typed])
    await expect(panel.getByRole('dialog', { name: title })).toBeVisible()
    await keys(panel, 'Escape')
  }
})

test('a list is pasted into the check-in, and the start can be undone until then', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await press(panel, 'Check people in')
  await press(panel, 'Undo the start')
  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await press(panel, 'Check people in')
  await venue.send('player.add', { name: 'Ben' })
  await press(panel, 'Paste a list')
  await panel.keyboard.insertText('1. Amara\n2. Ben\n\namara')
  await expect(panel.getByText('New to Close Call')).toHaveText(/: \W?Amara\W?\.$/)
  await press(panel, 'Check in 2 players')
  const waiting = panel.getByRole('region', { name: 'Not at a table' })
  await expect(waiting.getByRole('listitem')).toHaveText(['Amara', 'Ben'])
})

test('a freed table keeps its place until no later one is in use', async ({ venue }) => {
  for (const name of ['Amara', 'Ben', 'Chen']) await seat(venue, 'Patience', [name])
  const [, second, third] = await sittingsIn(venue)
  const panel = await venue.openPanel()
  await venue.send('sitting.end', { sittingId: second.id })
  await expect(card(panel, 'Table 2')).toContainText('Free')
  await venue.send('sitting.end', { sittingId: third.id })
  await expect(panel.getByRole('article')).toHaveCount(1)
})

test('seating everyone leaves a tournament’s players for their next heat', async ({ venue }) => {
  const format = { kind: 'swiss', tableSize: 2, rounds: 2, cut: null }
  const cup = await holdTournament(venue, format, FOUR)
  await cup.send('round.start')
  await cup.play()
  await venue.send('session.check-in-all', { names: ['Eli', 'Farah'] })
  const panel = await venue.openPanel()
  await keys(panel, 's')
  await expect(panel.getByRole('dialog')).toContainText('4 still in the tournament')
  await keys(panel, 'Control+Enter')
  await expect(panel.getByRole('article')).toContainText(/Eli.*Farah|Farah.*Eli/)
  await cup.send('round.announce', { round: 2 })
  await expect(panel.getByRole('article')).toHaveCount(3)
})
