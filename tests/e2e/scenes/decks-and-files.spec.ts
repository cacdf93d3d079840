import { readFileSync } from 'node:fs'
import { goTo } from '../../pages'
import { audit, auditPaper } from '../audit'
import { expect } from '../venue'
import { test } from './stage'

const MM = 96 / 25.4
const FORM = readFileSync(new URL('../../fixtures/forms/team-day.csv', import.meta.url), 'utf8')

const button = (within, name) => within.getByRole('button', { name, exact: true })

test('the dialogs of decks and imports', async ({ venue }) => {
  await venue.send('player.add', { name: 'Amara' })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const press = (name) => panel.getByRole('button', { name }).click()
  const choose = (name, text) =>
    panel
      .getByRole('group', { name })
      .locator('input')
      .setInputFiles({ name: 'sheet.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

  async function auditAndLeave(name, text) {
    await expect(dialog).toContainText(text)
    await audit(panel, name)
    await panel.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
  }

  await goTo(panel, 'Decks')
  await expect(panel.getByText('No decks of your own yet')).toBeVisible()
  await audit(panel, 'decks-none')
  await press('New deck')
  await auditAndLeave('deck-new', 'Deck’s name')

  await goTo(panel, 'Import and export')
  await choose('Import results', 'date,game,player,score\nsoon,Go,Amara,1\n2026-01-09,Go,Cy,2')
  await auditAndLeave('import-problems', 'line 2')
  await choose(
    'Import results',
    'Date,Game,Player,Score\n03/04/2026,Golf,Amara,41\n03/04/2026,Golf,Ben,38',
  )
  await press('3 April 2026')
  await press('Lowest wins')
  await auditAndLeave('import-preview', '1st Ben (38)')
  await press('Paste names')
  await dialog.getByRole('textbox').fill('Chen\nAMARA')
  await auditAndLeave('import-paste', 'Preview')

  await choose(
    'Import deck',
    'Name,Pet,Do you mind being on the big screen?,Can you swim?\nAna,Cat,No,Yes\nBen,Dog,Yes,No',
  )
  await dialog.getByRole('group', { name: 'Do you mind' }).getByLabel('A yes gets no card').check()
  await dialog.getByRole('group', { name: 'Can you swim' }).getByLabel('A fact').check()
  await auditAndLeave('deck-import-questions', '1 did not agree to be shown')
  await choose('Import deck', FORM)
  await dialog.getByRole('button', { name: /^Import/ }).click()
  await expect(dialog).toContainText('8 without a photo')
  await panel.keyboard.press('Escape')
  const late = '"2026/03/14 9:00:00 am GMT","kit@example.com","Kit","22","Tacos",,,,,"Yes"'
  await choose('Import deck', FORM.replace('Dosa', 'Idli') + late)
  await dialog.getByRole('checkbox', { name: 'Take the sheet’s word' }).check()
  await auditAndLeave('deck-import-again', 'updates 1 card')

  await goTo(panel, 'Decks')
  await button(panel, 'Edit').click()
  await press('Name and labels…')
  await press('Remove Food')
  await press(/^Save Ctrl/)
  await expect(dialog).toContainText('Food, from')
  await audit(panel, 'deck-remove-facts')
})

test('cards print at poker size on A4 and Letter, with nothing clipped', async ({ venue }) => {
  const labels = [...'ABCDEFGH'].map((letter) => letter.padEnd(24, 'W'))
  const { deckId } = await venue.send('deck.create', { name: 'Wide', labels })
  for (let length = 12; length <= 60; length += 6) {
    const text = 'W'.repeat(length)
    await venue.send('card.save', { deckId, name: text, facts: labels.map(() => text) })
  }
  const panel = await venue.openPanel()
  await goTo(panel, 'Decks')
  await audit(panel, 'decks')
  await panel.evaluate(() => {
    window.print = () => {
      const pictures = [...document.querySelectorAll('.to-print img')]
      window.loaded = pictures.filter((picture) => picture.naturalWidth > 0).length
    }
  })
  async function printOut() {
    await panel.evaluate(() => (window.loaded = 0))
    await panel.getByRole('button', { name: 'Print cards' }).first().click()
    await expect.poll(() => panel.evaluate(() => window.loaded)).toBe(9)
  }

  for (const format of ['A4', 'Letter']) {
    await printOut()
    const pdf = await panel.pdf({ format, preferCSSPageSize: true })
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2)
  }

  await printOut()
  await auditPaper(panel, 'cards')
  await panel.emulateMedia({ media: 'print' })
  const { cuts, clipped, brokenLabels } = await panel.evaluate(() => {
    const boxes = (parent, selector) =>
      [...parent.querySelectorAll(selector)].map((each) => each.getBoundingClientRect())
    const cards = [...document.querySelectorAll('.paper-card')]
    return {
      cuts: [
        boxes(document, '.down')[1].x - boxes(document, '.down')[0].x,
        boxes(document, '.across')[1].y - boxes(document, '.across')[0].y,
      ],
      clipped: cards.filter(
        (card) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth,
      ).length,
      brokenLabels: [...document.querySelectorAll('.paper-card dt bdi')].filter(
        (label) => label.getClientRects().length > 1,
      ).length,
    }
  })
  expect(brokenLabels).toBe(0)
  expect(cuts[0] / MM).toBeCloseTo(63.5)
  expect(cuts[1] / MM).toBeCloseTo(88.9)
  expect(clipped).toBe(0)
})
