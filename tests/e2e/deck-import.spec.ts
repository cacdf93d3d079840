import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../pages'
import { audit } from './audit'
import { bigScreen, expect, FOUR, test, typeLines } from './venue'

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

test('a form export and a folder of photos become the cards of a game @release', async ({
  venue,
}, info) => {
  const folder = info.outputPath('photos')
  mkdirSync(folder, { recursive: true })
  for (const name of PHOTOS) writeFileSync(join(folder, name), fixture('photos/baseline.jpg'))
  writeFileSync(join(folder, 'Mei Lin.jpg'), 'not a picture')

  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const region = (name) => dialog.getByRole('region', { name, exact: true })
  await goTo(panel, 'Decks')
  await choose(panel, 'Import a sign-up sheet', FORM)

  await dialog.getByRole('textbox', { name: 'Label for Where did you grow up?' }).fill('Roots')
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
  await typeLines(panel, FOUR)
  await panel.getByRole('radio', { name: '3:3', exact: true }).check()
  await panel.keyboard.press('Control+Enter')
  const cards = bigScreen(panel).getByRole('article')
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
  await audit(panel, 'deck-import-game')
})
