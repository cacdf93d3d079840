import { join } from 'node:path'
import { goTo } from '../pages'
import { audit } from './audit'
import { bigScreen, expect, test } from './venue'

test('a saved backup is looked at and restored, with the big screen still on @release', async ({
  venue,
}) => {
  await venue.start()
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  const section = panel.getByRole('region', { name: 'Backups' })
  const dialog = panel.getByRole('dialog')
  const choose = (files) => section.locator('input[type=file]').setInputFiles(files)

  await goTo(panel, 'Backups')
  const saving = panel.waitForEvent('download')
  const save = section.getByRole('button', { name: 'Save a backup' })
  await panel.setViewportSize({ width: 1366, height: 240 })
  await save.evaluate((button) => button.scrollIntoView({ block: 'end' }))
  const asked = new Promise((resolve) => void panel.route('**/api/backup', resolve))
  await save.click()
  await expect(section.getByRole('progressbar')).toBeInViewport()
  await (await asked).continue()
  await panel.setViewportSize({ width: 1366, height: 768 })
  const file = join(venue.folder, (await saving).suggestedFilename())
  await (await saving).saveAs(file)
  expect(file).toMatch(/Close Call backup \d{4}-\d\d-\d\d\.db$/)

  await venue.start({}, ['Xia', 'Yusuf', 'Zoe'])
  await expect(bigScreen(screen)).toContainText('Yusuf')
  await goTo(panel, 'Backups')
  await choose({ name: 'notes.db', mimeType: 'text/plain', buffer: Buffer.from('Shopping list') })
  await expect(panel.getByRole('alert')).toContainText('not a Close Call backup')

  await choose(file)
  await expect(dialog.getByRole('row', { name: 'Players' }).getByRole('cell')).toHaveText([
    '4',
    '7',
  ])
  await audit(panel, 'restore')
  await dialog.getByRole('button', { name: 'Restore' }).click()
  await expect(section.getByRole('status')).toContainText('Restored the backup of')
  await expect(section.getByRole('status')).toBeInViewport()
  await audit(panel, 'files')
  await expect(bigScreen(screen)).toContainText('Amara')

  await section.getByRole('row', { name: 'Before a restore' }).getByRole('button').click()
  await dialog.getByRole('button', { name: 'Restore' }).click()
  await expect(bigScreen(screen)).toContainText('Yusuf')
})
