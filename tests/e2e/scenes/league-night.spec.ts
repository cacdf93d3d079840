import { goTo } from '../../pages'
import { audit } from '../audit'
import { controls, expect, FOUR, typeLines } from '../venue'
import { test } from './stage'

const press = (scope, name) => scope.getByRole('button', { name }).click()

test('every step of a league night', async ({ venue }) => {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const table = (number) => panel.getByRole('article', { name: `Table ${number}` })
  const namesAt = (number) => table(number).getByRole('listitem').allInnerTexts()
  async function look(name, part, text) {
    await expect(part).toContainText(text)
    await audit(panel, name)
  }
  const page = panel.getByRole('main')

  await goTo(panel, 'Tonight')
  await look('night-no-session', page, 'you can make one under Standings')
  await press(panel, 'Start tonight’s session')
  await expect(panel.getByRole('combobox', { name: 'Check in' })).toBeFocused()
  await typeLines(panel, ['am'])
  await look('night-which-name', panel.getByRole('listbox'), 'Which one?')
  await panel.keyboard.press('Escape')
  for (const name of [...FOUR, 'Femi', 'Gus', 'Hana'])
    await venue.send('session.check-in', { name })
  await look('night-check-in', page, '7 players: 4 and 3')
  await press(panel, 'Seat tonight')
  await press(table(2).getByRole('listitem').first(), /./)
  await look('night-player', dialog, 'Gone home')
  await panel.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await panel.keyboard.press('e')
  await look('night-everyone', dialog, '7 here')
  await press(dialog, 'Close')

  const lines = (await namesAt(1)).map((name, score) => ({ players: [name], score }))
  await press(table(1), 'Enter result')
  await expect(dialog.getByRole('combobox', { name: 'Game' })).toBeFocused()
  await panel.keyboard.insertText('Ca')
  // The grid's headings are beneath the first suggestion.
  await dialog.getByRole('option', { name: 'Call Me' }).click({ trial: true })
  await audit(panel, 'pad-suggestions')
  await dialog.getByRole('combobox', { name: 'Game' }).clear()
  await typeLines(panel, ['Azul', '40', '30', '20'])
  await venue.send('result.enter', { sheet: { game: 'Azul', decidedBy: 'highest', lines } })
  await venue.caughtUp()
  await typeLines(panel, ['10'])
  const question = panel.getByRole('dialog', { name: 'Is this another game?' })
  await look('pad-another-game', question, 'since this pad was opened')
  await press(question, 'Yes, count both')
  await look('night-tables', table(1), '2 results')

  await press(panel, 'Next round')
  await look('night-next-round', dialog, '7 players')
  await panel.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
  await expect(panel.getByRole('heading', { name: 'Round 2' })).toBeVisible()
  await venue.start({}, await namesAt(1))
  await goTo(panel, 'Tonight')
  await press(panel, 'End the evening')
  await look('night-end', dialog, '1 unfinished game')
  await press(dialog, 'End it anyway')
  await look('night-ended', page, 'The evening has ended')
})

test('every way to fill in the score pad, and the list of changes', async ({ venue }) => {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  const pad = panel.getByRole('dialog')
  const field = (name) => pad.getByLabel(name, { exact: true })
  const button = (within, name) => within.getByRole('button', { name, exact: true })

  await goTo(panel, 'History')
  await panel.keyboard.press('s')
  await expect(field('Game')).toBeFocused()
  await typeLines(panel, ['Golf', 'amara', 'Bea', 'chen', '', '-7,5', 'ten', '3'])
  await expect(pad.getByRole('alert')).toContainText('“ten” is not a number')
  await audit(panel, 'pad')
  await typeLines(panel, ['10'])
  await pad.getByLabel('By rounds').check()
  await expect(pad.locator('.total')).toHaveCount(3)
  await audit(panel, 'pad-rounds')
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('main')).toContainText('Golf with')
  await audit(panel, 'pad-drafts')

  await button(panel, 'Carry on').click()
  await pad.getByLabel('Decided by').selectOption('places')
  for (const name of ['Chen', 'Next one ties', 'Amara', 'Bea']) await button(pad, name).click()
  await expect(pad.locator('.place')).toHaveText(['1st', '3rd', '1st'])
  await audit(panel, 'pad-places')
  for (const sides of ['teams', 'one-against-all', 'co-operative']) {
    await pad.getByLabel('Sides').selectOption(sides)
    await audit(panel, `pad-${sides}`)
  }
  await panel.keyboard.press('Escape')
  await expect(pad).toBeHidden()

  const lines = FOUR.map((name, score) => ({ players: [name], score }))
  const sheet = { game: 'Go', decidedBy: 'highest', lines }
  await venue.send('result.enter', { sheet })
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  const { change } = await venue.send('result.correct', {
    resultId,
    version,
    sheet: { ...sheet, decidedBy: 'lowest' },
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
