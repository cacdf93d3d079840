import { expect } from '@playwright/test'
import { goTo } from '../../pages'
import { typeLines } from '../venue'
import { command, test } from './app'

test('nine cards print on two sheets of either paper @release', async ({ launch }) => {
  const { app, panel } = await launch()
  await command(panel, { type: 'deck.create', name: 'Team', labels: ['Job'] })
  await goTo(panel, 'Decks')
  await panel.getByRole('button', { name: 'Edit' }).click()
  await expect(panel.getByRole('textbox', { name: 'Name' })).toBeFocused()
  await typeLines(
    panel,
    [...'ABCDEFGHI'].flatMap((name) => [name, 'Cook']),
  )
  await expect(panel.getByRole('heading', { name: '9 cards' })).toBeVisible()
  // The system's print dialog cannot be driven from here.
  await panel.evaluate(() => void (window.print = () => (window.printing = true)))

  for (const pageSize of ['A4', 'Letter']) {
    await panel.evaluate(() => (window.printing = false))
    await panel.getByRole('button', { name: 'Print cards' }).click()
    await panel.waitForFunction(() => window.printing)
    const pdf = await app.evaluate(async ({ BrowserWindow }, pageSize) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      const bytes = await webContents.printToPDF({ pageSize, preferCSSPageSize: true })
      return bytes.toString('latin1')
    }, pageSize)
    expect(pdf.match(/\/Type \/Page\b/g), pageSize).toHaveLength(2)
  }
})
