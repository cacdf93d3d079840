import { expect, test } from './venue'

test('a deck is saved as a file, and opens beside the original', async ({ venue }, testInfo) => {
  const { deckId } = await venue.send('deck.create', { name: 'A/B team', labels: ['Job'] })
  await venue.send('card.save', { deckId, name: 'Ada', facts: ['Engineer'] })
  const panel = await venue.openPanel()
  await panel.getByRole('navigation').getByText('Decks').click()
  await panel.getByRole('button', { name: /^Edit/ }).click()

  const downloading = panel.waitForEvent('download')
  await panel.getByRole('button', { name: 'Save as a file' }).click()
  const download = await downloading
  expect(download.suggestedFilename()).toBe('A-B team.ccdeck')
  const path = testInfo.outputPath(download.suggestedFilename())
  await download.saveAs(path)

  const other = await venue.openPanel()
  await other.getByRole('navigation').getByText('Decks').click()
  const choosing = other.waitForEvent('filechooser')
  await other.getByRole('button', { name: 'Open a deck file…' }).click()
  await (await choosing).setFiles(path)
  await expect(other.getByText('Added A/B team (2), with 1 card.')).toBeVisible()
})

test('a deck file that is slow to open can be cancelled', async ({ venue }) => {
  const panel = await venue.openPanel()
  await panel.route('**/api/deck-files?*', () => undefined)
  await panel.getByRole('navigation').getByText('Decks').click()
  const file = { name: 'team.ccdeck', mimeType: 'application/zip', buffer: Buffer.from('PK') }
  await panel.locator('input[accept^=".ccdeck"]').setInputFiles(file)
  const hungUp = panel.waitForEvent('requestfailed')
  await panel.getByRole('button', { name: 'Cancel' }).click()
  await hungUp
  await expect(panel.getByRole('button', { name: 'Open a deck file…' })).toBeEnabled()
})
