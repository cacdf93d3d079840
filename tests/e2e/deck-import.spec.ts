import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { audit } from './audit'
import { startFromPicker } from './games/people'
import { bigScreen, controls, expect, FOUR, step, test } from './venue'

const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url))
const FORM = {
  name: 'Team day (Responses) - Form Responses 1.csv',
  mimeType: 'text/csv',
  buffer: fixture('forms/team-day.csv'),
}
const TEAM = [
  'Ana Silva',
  'Ben Okafor',
  'Zoë Müller',
  'Sam Reid',
  'Sam Tanaka',
  'Priya Nair',
  'Łukasz Nowak',
  'Mei Lin',
]
const PHOTOS = [
  'IMG_1234 - Ana Silva.jpg',
  'okafor_ben.JPG',
  'zoe.jpg',
  'lukasz-nowak.jpg',
  'sam.jpg',
  'IMG_0042.jpg',
]

async function choose(page, button, files) {
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: button }).click()
  await (await chooser).setFiles(files)
}

test('a form export and a folder of photos become a finished game of 3:3', async ({
  venue,
}, info) => {
  const folder = info.outputPath('photos')
  mkdirSync(folder, { recursive: true })
  for (const name of PHOTOS) writeFileSync(join(folder, name), fixture('photos/baseline.jpg'))
  writeFileSync(join(folder, 'Mei Lin.jpg'), 'not a picture')

  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const region = (name) => dialog.getByRole('region', { name, exact: true })
  await panel.getByRole('button', { name: 'Decks', exact: true }).click()
  await choose(panel, 'Import a sign-up sheet', FORM)

  await expect(dialog.getByRole('status')).toContainText('This makes a deck of 8 cards.')
  await expect(dialog).not.toContainText(/ana@|7700/)
  await expect(region('The same name')).toContainText('Ana Silva also answered on line 2')
  const label = dialog.getByRole('textbox', { name: 'Label for Where did you grow up?' })
  await label.fill('Food')
  await expect(dialog.getByRole('status')).toContainText('are both labelled “Food”')
  await label.fill('Roots')
  await expect(dialog.getByRole('article', { name: 'Ana Silva' })).toContainText(
    /Food\W*Bacalhau\W*Roots\W*Porto/,
  )
  await audit(panel, 'deck-import-preview')
  await dialog.getByRole('button', { name: /^Import/ }).click()

  await choose(panel, 'Choose a folder', folder)
  await expect(region('Matched').getByRole('listitem')).toHaveCount(4)
  await expect(region('Refused')).toContainText('Mei Lin.jpg is not a picture')
  await expect(region('Not matched')).toContainText('Could be Sam Reid or Sam Tanaka')
  await dialog.getByRole('combobox', { name: 'sam.jpg' }).selectOption('Sam Tanaka')
  await dialog.getByRole('combobox', { name: 'IMG_0042.jpg' }).selectOption('Priya Nair')
  await expect(region('No photo')).toContainText('Sam Reid and Mei Lin')
  await audit(panel, 'deck-import-photos')
  await dialog.getByRole('button', { name: 'Add 6 photos' }).click()
  await expect(dialog.getByRole('status')).toHaveText('Added 6 photos.')
  await audit(panel, 'deck-import-done')
  await dialog.getByRole('button', { name: 'Play with this deck' }).click()

  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await startFromPicker(panel, '3:3', FOUR)
  const cards = bigScreen(screen).getByRole('article')
  await expect(cards).toHaveCount(6)
  const describe = (all) =>
    all.map((card) => [card.ariaLabel, card.querySelector('img').src.includes('/photos/')])
  for (const [name, hasPhoto] of await cards.evaluateAll(describe)) {
    expect(TEAM).toContain(name)
    expect(hasPhoto, name).toBe(!['Sam Reid', 'Mei Lin'].includes(name))
  }
  for (const image of await cards.locator('img').all()) {
    await expect(image).not.toHaveJSProperty('naturalWidth', 0)
  }
  await audit(screen, 'deck-import-game')

  const again = controls(panel).getByRole('button', { name: 'History' })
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

test('from Files, a form that has grown adds only its new people', async ({ venue }) => {
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await panel.getByRole('button', { name: 'Files', exact: true }).click()
  await audit(panel, 'deck-import-files')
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
  await audit(panel, 'deck-import-again')
})

test('the preview asks what each yes or no means before anything goes in', async ({ venue }) => {
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const question = (name) => dialog.getByRole('group', { name })
  await panel.getByRole('button', { name: 'Decks', exact: true }).click()
  const form = [
    'Name,Pet,Any allergies?,Do you mind being on the big screen?,Can you swim?',
    'Ana Silva,Cat,Nuts,No,Yes',
    'Ben Okafor,Dog,,Yes,No',
    'Mei Lin,Carp,,No,No',
  ]
  await choose(panel, 'Import a sign-up sheet', { ...FORM, buffer: Buffer.from(form.join('\n')) })

  await question('Do you mind').getByLabel('A yes gets no card').check()
  await expect(dialog.getByRole('status')).toHaveText('Answer 1 question above first.')
  await expect(dialog.getByRole('button', { name: /^Import/ })).toBeDisabled()
  await question('Can you swim').getByLabel('A fact').check()
  await expect(dialog.getByRole('status')).toContainText('2 cards. 1 did not agree to be shown.')
  await expect(dialog.getByRole('region', { name: 'No card' })).toContainText('Ben Okafor')
  await expect(dialog).not.toContainText(/Nuts|Dog/)
  await audit(panel, 'deck-import-questions')
})
