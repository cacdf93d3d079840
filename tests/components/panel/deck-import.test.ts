import { readFileSync } from 'node:fs'
import { goTo } from '../../pages'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'

const fixture = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url))
const SHEET_PICKER = 'button:has-text("Import a sign-up sheet") + input'
const FORM = {
  name: 'Team day (Responses) - Form Responses 1.csv',
  mimeType: 'text/csv',
  buffer: fixture('forms/team-day.csv'),
}
test('a form export is previewed without its contacts, and becomes a finished game of 3:3', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const region = (name) => dialog.getByRole('region', { name, exact: true })
  await goTo(panel, 'Decks')
  await panel.locator(SHEET_PICKER).setInputFiles(FORM)

  await expect(dialog.getByRole('status')).toContainText('This makes a deck of 8 cards.')
  await expect(dialog).not.toContainText(/ana@|7700/)
  await expect(region('The same name')).toContainText('Ana Silva also answered on line 2')
  const label = dialog.getByRole('textbox', { name: 'Label for Where did you grow up?' })
  await label.fill('Food')
  await expect(dialog.getByRole('status')).toContainText('are both labelled “Food”')
  await label.fill('Roots')
  await dialog.getByRole('button', { name: /^Import/ }).click()

  await dialog.getByRole('button', { name: 'Play with this deck' }).click()

  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await typeLines(panel, FOUR)
  await panel.getByRole('radio', { name: '3:3', exact: true }).check()
  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(screen).getByRole('article')).toHaveCount(6)

  const again = controls(panel).getByRole('button', { name: 'Play again' })
  for (;;) {
    await expect(controls(panel)).toContainText('Who shouted')
    await panel.keyboard.press('2')
    await expect(controls(panel)).toContainText('Who says yes?')
    for (const key of '135') await panel.keyboard.press(key)
    await expect(controls(panel)).toContainText('3 yes, 3 no')
    await step(panel)
    await expect(again.or(controls(panel).getByText('Lay out the next six')).first()).toBeVisible()
    if (await again.isVisible()) break
    await step(panel)
  }
  await expect(bigScreen(screen)).toContainText('Ben wins!')
})

test('from Import and export, a form that has grown adds only its new people', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await goTo(panel, 'Import and export')
  const picker = panel.getByRole('group', { name: 'Import deck' }).locator('input')
  await picker.setInputFiles(FORM)
  await dialog.getByRole('combobox', { name: 'Who is on line 9' }).selectOption('Two people')
  await expect(dialog.getByRole('status')).toContainText('This makes a deck of 9 cards.')
  await dialog.getByRole('combobox', { name: 'Who is on line 9' }).selectOption('One person')
  await dialog.getByRole('button', { name: /^Import/ }).click()
  await expect(dialog).toContainText('8 without a photo')
  await panel.keyboard.press('Escape')

  const late = '"2026/03/14 9:00:00 am GMT","kit@example.com","<b>Kit</b>","22","Tacos",,,,,"Yes"'
  const grown = FORM.buffer.toString().replace('Dosa', 'Idli') + late
  await picker.setInputFiles({ ...FORM, buffer: Buffer.from(grown) })
  await expect(dialog.getByRole('status')).toContainText('This adds 1 card.')
  await expect(dialog.getByRole('region', { name: 'New cards' })).toContainText('<b>Kit</b>')
  await dialog.getByRole('checkbox', { name: 'Take the sheet’s word' }).check()
  await expect(dialog.getByRole('status')).toContainText('This adds 1 card and updates 1 card.')
})

test('the preview asks what each yes or no means before anything goes in', async ({ venue }) => {
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const question = (name) => dialog.getByRole('group', { name })
  await goTo(panel, 'Decks')
  const form = [
    'Name,Pet,Any allergies?,Do you mind being on the big screen?,Can you swim?',
    'Ana Silva,Cat,Nuts,No,Yes',
    'Ben Okafor,Dog,,Yes,No',
    'Mei Lin,Carp,,No,No',
  ]
  await panel.locator(SHEET_PICKER).setInputFiles({ ...FORM, buffer: Buffer.from(form.join('\n')) })

  await question('Do you mind').getByLabel('A yes gets no card').check()
  await expect(dialog.getByRole('status')).toHaveText('Answer 1 question above first.')
  await expect(dialog.getByRole('button', { name: /^Import/ })).toBeDisabled()
  await question('Can you swim').getByLabel('A fact').check()
  await expect(dialog.getByRole('status')).toContainText('2 cards. 1 did not agree to be shown.')
  await expect(dialog.getByRole('region', { name: 'No card' })).toContainText('Ben Okafor')
  await expect(dialog).not.toContainText(/Nuts|Dog/)
})
