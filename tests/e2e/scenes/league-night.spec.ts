import { goTo } from '../../pages'
import { pair } from '../../electron/pairing'
import { audit } from '../audit'
import { namesFor } from '../tournament-screen'
import { expect, FOUR, typeLines } from '../venue'
import { test } from './stage'

const press = (scope, name) => scope.getByRole('button', { name }).click()

test('every step of a league night, and a room of twelve tables', async ({ venue }) => {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  const [page, dialog] = [panel.getByRole('main'), panel.getByRole('dialog')]
  const table = (number) => panel.getByRole('article', { name: `Table ${number}`, exact: true })
  async function look(name, part, text) {
    await expect(part).toContainText(text)
    await audit(panel, name)
  }

  await press(panel, 'Check people in')
  await expect(panel.getByRole('combobox', { name: 'Check in' })).toBeFocused()
  const names = namesFor(48)
  await venue.send('session.check-in-all', { names: names.slice(0, 28) })
  await typeLines(panel, ['am'])
  await look('night-check-in', panel.getByRole('listbox'), 'Which one?')
  await panel.keyboard.press('Escape')
  await press(panel, 'Seat everyone')
  await look('night-seat', dialog, '28 players')
  await press(dialog, 'Draw the tables')
  await press(table(2).getByRole('listitem').first(), /./)
  await look('night-player', dialog, 'Gone home')
  await press(dialog, 'Close')

  const namesAt = async (number) =>
    (await venue.view('tables')).tables[number - 1].sitting.players.map(({ name }) => name)
  const lines = (await namesAt(1)).map((name, score) => ({ players: [name], score }))
  await press(table(1), 'Scores')
  await expect(dialog.getByRole('combobox', { name: 'Game' })).toBeFocused()
  await panel.keyboard.insertText('Ca')
  // The grid's headings are beneath the first suggestion.
  await dialog.getByRole('option', { name: 'Call Me' }).click({ trial: true })
  await dialog.getByRole('combobox', { name: 'Game' }).clear()
  await typeLines(panel, ['Azul', '40', '30', '20'])
  await venue.send('result.enter', { sheet: { game: 'Azul', decidedBy: 'highest', lines } })
  await venue.caughtUp()
  await typeLines(panel, ['10'])
  const question = panel.getByRole('dialog', { name: 'Is this another game?' })
  await look('sheet-another-game', question, 'since this sheet was opened')
  await press(question, 'Yes, count both')
  await press(panel, 'Dismiss')

  await venue.send('match.start', { game: 'dream', players: await namesAt(2), tableId: 2 })
  await venue.send('venue.change-table', { tableId: 8, name: 'Sofa', seats: 6 })
  await venue.send('session.check-in-all', { names: names.slice(28, 31) })
  await look('night-tables', table(2), 'Dream')
  await press(table(1), 'What next')
  await look('night-table', dialog, 'Play again')
  await press(dialog, 'Another game')
  await look('night-open-a-table', dialog, 'Who is playing?')
  await press(dialog, 'Close')

  for (let first = 28; first < 48; first += 4) {
    await venue.send('sitting.open', { game: 'Wingspan', players: names.slice(first, first + 4) })
  }
  await expect(page.getByRole('article')).toHaveCount(12)
  await expect(table(12)).toBeInViewport({ ratio: 1 })
  await audit(panel, 'night-twelve')

  await press(panel, 'End the evening')
  await look('night-end', dialog, '1 unfinished game')
  await press(dialog, 'End it anyway')
  await look('night-ended', page, 'The evening has ended')
})

test('staff enter a result by finger, on a tablet', async ({ venue, browser }) => {
  await venue.send('sitting.open', { game: 'Go', players: namesFor(3) })
  const tablet = await browser.newContext({
    viewport: { width: 1024, height: 768 },
    hasTouch: true,
    isMobile: true,
  })
  const staff = await venue.open((await pair(venue, { role: 'staff' })).url, tablet)
  const tap = (name) => staff.getByRole('button', { name }).tap()
  await expect(staff.getByRole('button', { name: 'End the evening' })).toBeHidden()
  await tap('Scores')
  const scores = staff.getByLabel('Score for')
  await expect(scores).toHaveCount(3)
  for (const score of await scores.all()) {
    expect((await score.boundingBox()).height).toBeGreaterThanOrEqual(44)
    await score.tap()
    await staff.keyboard.insertText('7')
  }
  await tap('Minus')
  await staff.keyboard.insertText('14')
  await expect(scores.last()).toHaveValue('7−14')
  if (process.env.SCREENSHOTS) await audit(staff, 'staff-sheet')
  await tap('Save the result')
  await expect(staff.getByRole('article')).toContainText('−7')
  if (process.env.SCREENSHOTS) await audit(staff, 'staff-tonight')
  await tablet.close()
})

test('every way to fill in the score sheet, and the list of changes', async ({ venue }) => {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  const sheet = panel.getByRole('dialog')
  const field = (name) => sheet.getByLabel(name, { exact: true })
  const button = (within, name) => within.getByRole('button', { name, exact: true })

  await goTo(panel, 'History')
  await panel.keyboard.press('s')
  await expect(field('Game')).toBeFocused()
  await typeLines(panel, ['Golf', 'amara', 'Bea', 'chen', '', '-7,5', 'ten', '3'])
  await expect(sheet.getByRole('alert')).toContainText('“ten” is not a number')
  await audit(panel, 'sheet')
  await typeLines(panel, ['10'])
  await sheet.getByLabel('By rounds').check()
  await expect(sheet.locator('.total')).toHaveCount(3)
  await audit(panel, 'sheet-rounds')
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('main')).toContainText('Golf with')
  await audit(panel, 'sheet-drafts')

  await button(panel, 'Carry on').click()
  await sheet.getByLabel('Decided by').selectOption('places')
  for (const name of ['Chen', 'Next one ties', 'Amara', 'Bea']) await button(sheet, name).click()
  await expect(sheet.locator('.place')).toHaveText(['1st', '3rd', '1st'])
  await audit(panel, 'sheet-places')
  for (const sides of ['teams', 'one-against-all', 'co-operative']) {
    await sheet.getByLabel('Sides').selectOption(sides)
    await audit(panel, `sheet-${sides}`)
  }
  await panel.keyboard.press('Escape')
  await expect(sheet).toBeHidden()

  const lines = FOUR.map((name, score) => ({ players: [name], score }))
  const go = { game: 'Go', decidedBy: 'highest', lines }
  await venue.send('result.enter', { sheet: go })
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  const { change } = await venue.send('result.correct', {
    resultId,
    version,
    sheet: { ...go, decidedBy: 'lowest' },
  })
  await venue.send('change.reverse', { change })
  await panel.keyboard.press('p')
  await expect(field('Player')).toBeFocused()
  await audit(panel, 'points')
  await typeLines(panel, ['di', '-2', 'Late'])
  await button(panel, 'Changes').click()
  await expect(panel.getByRole('list', { name: 'Changes' })).toContainText(/Late.*Reversed.*Became/)
  await audit(panel, 'changes')
})
