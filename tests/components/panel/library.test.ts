import { pair } from '../../electron/pairing'
import { sheetFor } from '../../electron/features/library/shelf'
import { goTo } from '../../pages'
import { facts } from '../../shared/library/facts'
import { expect, FOUR, test, typeLines } from '../venue'

const button = (page, name) => page.getByRole('button', { name })
const region = (page, name) => page.getByRole('region', { name, exact: true })
const field = (page, name) => page.getByLabel(name, { exact: true })
const listed = async (venue, title) =>
  (await venue.send('library.list')).games.find((game) => game.title === title)

test('a host adds a game with its sheet, owns a well-known one, and merges a slip', async ({
  venue,
}) => {
  await venue.send('result.enter', { sheet: sheetFor('Harbor', { Ann: 41, Bo: 7 }) })
  const panel = await venue.openPanel()
  await goTo(panel, 'Games')
  await field(panel, 'Find a game').fill('siedler')
  await button(panel, 'We have this: Catan').click()
  await expect(region(panel, 'On the shelf')).toContainText(/Model-written.*Catan\s\* 3–4 players/)

  await field(panel, 'Find a game').fill('Harbour')
  await button(panel, 'Add a game').click()
  await field(panel, 'Category 1').click()
  await typeLines(panel, ['Boats', 'Slip', 'Debts'])
  await panel.keyboard.insertText('Fish')
  await field(panel, 'Minus: Debts').check()
  await field(panel, 'Multiply Debts by').fill('2')
  await button(panel, 'Add a tie-break').click()
  await field(panel, 'Tie-break 1 goes by').selectOption({ label: 'Fish' })
  await field(panel, 'Category 4').fill('Cod')
  await button(panel, 'Move Cod up').click()
  await button(panel, 'Remove Slip').click()
  await field(panel, 'Score each round').check()
  await panel.getByLabel('Ends after').fill('3')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('article', { name: 'Harbour' })).toContainText('Not played here yet')
  expect((await listed(venue, 'Harbour')).form).toEqual({
    categories: Object.entries({ Boats: 1, Cod: 1, Debts: -2 }).map(([name, times]) => ({
      name,
      times,
    })),
    ...{ byRounds: true, rounds: 3, target: null },
    tieBreaks: [{ name: 'Cod', fewest: false }],
  })

  await button(panel, 'Back to the shelf').click()
  await field(panel, 'Find a game').fill('harbor')
  await button(panel, /^Harbor/).click()
  await button(panel, 'Merge').click()
  await panel.getByLabel('Which other title').click()
  await typeLines(panel, ['harbour'])
  await button(panel.getByRole('dialog'), 'Merge').click()
  await expect(panel.getByRole('article', { name: 'Harbour' })).toContainText(
    /Highest score\s*41\s*Ann/,
  )
  await expect(panel.getByRole('dialog')).toBeHidden()
})

test('staff open a table from what can be played, and may not edit the shelf', async ({
  venue,
}) => {
  for (const [title, most, minutes] of [
    ['Duel', 2, 20],
    ['Epic', 4, 120],
    ['Filler', 4, 20],
    ['Quick', 4, 10],
  ]) {
    const game = facts(title, { players: { fewest: 2, most }, minutes })
    await venue.send('library.save', { was: null, game })
  }
  await venue.send('sitting.open', { game: 'Quick', players: ['Yara', 'Zed'] })
  const staff = await venue.open((await pair(venue, { role: 'staff' })).url)
  await button(staff, /^Open a table/).click()
  await typeLines(staff, FOUR.slice(1))
  await button(staff, 'What can we play?').click()
  await expect(field(staff, 'Players').last()).toHaveValue('3')
  await button(staff, '30 minutes').click()
  await expect(region(staff, 'From the shelf').getByRole('button')).toHaveText([/^Filler/])
  await expect(staff.getByText('Out at a table: Quick.')).toBeVisible()
  await button(staff, /^Filler/).click()
  await button(staff, /^Open the table/).click()
  await expect(staff.getByRole('dialog')).toBeHidden()

  await goTo(staff, 'Library')
  await expect(button(staff, /^Filler/)).toContainText('out')
  await expect(button(staff, /Add a game|We have this|Import/)).toHaveCount(0)
  await button(staff, /^Filler/).click()
  await expect(region(staff, 'Facts')).toContainText('1 (1 out)')
  await expect(button(staff, /Edit|Merge|Remove/)).toHaveCount(0)
})

test('Seat everyone and a tournament start from what the library knows', async ({ venue }) => {
  await venue.send('session.check-in-all', { names: [...FOUR, 'Eli'] })
  const panel = await venue.openPanel()
  await button(panel, /^Seat everyone/).click()
  await panel.getByRole('combobox', { name: 'Game' }).click()
  await typeLines(panel, ['seven wonders duel'])
  await expect(field(panel, 'Players to a table')).toHaveValue('2')
  await expect(panel.getByRole('dialog')).toContainText('7 Wonders Duel is for 2 players.')
  await button(panel, 'Close').click()

  await goTo(panel, 'Tournaments')
  await button(panel, /^New tournament/).click()
  await field(panel, 'Game').selectOption('Another game')
  await field(panel, 'The game’s title').click()
  await typeLines(panel, ['Settlers of Catan'])
  await expect(field(panel, 'Minutes per game')).toHaveValue('90')
  expect((await venue.view('tournament')).setup).toMatchObject({
    ...{ game: 'Catan', range: { min: 3, max: 4 }, minutes: 90 },
  })
})
