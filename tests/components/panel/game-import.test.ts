import { goTo } from '../../pages'
import { expect, test } from '../venue'

const SHELF = 'Title,Players,Expansion\n<b>Moles</b>,2-4,\nMore moles,2-4,yes'

const asFile = (text) => ({ name: 'shelf.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

test('the shelf previews a list of games, and then has them', async ({ venue }) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Games')
  const picker = panel.locator('input[type=file]')
  const dialog = panel.getByRole('dialog')
  const apply = dialog.getByRole('button', { name: /^Import/ })

  await picker.setInputFiles(asFile('Name,Email\nAnn,ann@example.org'))
  await expect(dialog.getByRole('alert')).toContainText('list of players')
  await expect(apply).toBeDisabled()
  await dialog.getByRole('button', { name: 'Cancel' }).click()

  await picker.setInputFiles(asFile(SHELF))
  await expect(dialog.getByRole('region', { name: 'New' })).toContainText('2–4 players, 1 copy')
  await expect(dialog.getByRole('region', { name: 'Skipped' })).toContainText('an expansion')
  await apply.click()
  await expect(panel.getByRole('region', { name: /^On the shelf/ })).toContainText('<b>Moles</b>')

  await picker.setInputFiles(asFile(SHELF))
  await expect(dialog).toContainText('This adds nothing new and skips 1.')
  await expect(apply).toBeDisabled()
})
