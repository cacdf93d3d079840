import { globSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../../pages'
import { audit } from '../audit'
import { controls, expect } from '../venue'
import { test } from './stage'

const button = (within, name) => within.getByRole('button', { name, exact: true })

/** Moves the one kept event's database onto its shelf of backups. */
function leaveOnlyABackup(venue) {
  const [database] = globSync(join(venue.folder, 'private-events', '*', '*.db'))
  const shelf = join(database, '..', 'backups')
  mkdirSync(shelf, { recursive: true })
  renameSync(database, join(shelf, '0099_2026-03-06_20-00-00_daily.db'))
}

test('every step of a private event, and a namesake in one', async ({ venue }) => {
  await venue.send('player.add', { name: 'Quillon' })
  await venue.send('deck.create', { name: 'Wedding party', labels: [...'ABCDEFGH'] })
  const panel = await venue.openPanel()
  const [bar, page] = [panel.getByLabel('Private event', { exact: true }), panel.getByRole('main')]
  await goTo(panel, 'Private events')
  await button(panel, 'Start a private event…').click()
  await panel.getByLabel('What is it called?').fill('Zebulon’s wedding')
  await audit(panel, 'private-start')
  await panel.keyboard.press('Enter')
  await expect(bar).toContainText('Zebulon’s wedding')
  await audit(panel, 'private-on')

  await test.step('the deck editor makes room for the event’s bar', async () => {
    await goTo(panel, 'Decks')
    await button(panel, 'Edit').click()
    await expect(button(panel, 'Delete deck')).toBeInViewport({ ratio: 1 })
    expect(await page.evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0)
  })
  await venue.start({}, ['Quillon', 'Ysolde', 'Xanthe'])
  await expect(controls(panel).getByRole('heading', { name: 'Private' })).toBeVisible()
  await audit(panel, 'private-table')
  await venue.freeTable()

  await button(bar, 'End and keep…').click()
  await audit(panel, 'private-end')
  await button(panel, 'End the event').click()
  await expect(bar).toBeHidden()
  await goTo(panel, 'Private events')
  await expect(button(panel, 'Reopen')).toBeVisible()
  await audit(panel, 'private-kept')

  await goTo(panel, 'People')
  for (const name of ['Erase Quillon', 'Erase']) await button(panel, name).click()
  await panel.getByLabel(/Quillon.*wedding/).check()
  await audit(panel, 'erase-namesake')
  await button(panel, 'Done').click()
  await goTo(panel, 'Private events')

  leaveOnlyABackup(venue)
  await button(panel, 'Reopen').click()
  const offer = panel.getByRole('dialog', { name: 'Reopen from a backup?' })
  await expect(offer).toBeVisible()
  await audit(panel, 'private-from-backup')
  await button(offer, 'Reopen').click()
  await button(bar, 'End and erase…').click()
  await panel.getByLabel(/Wedding party/).check()
  await audit(panel, 'private-erase')
  await button(panel, 'Erase the event').click()
  await expect(panel.getByText('The private event is erased.')).toBeVisible()
  await audit(panel, 'private-erased')
})
