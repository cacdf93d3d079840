import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { goTo } from '../../pages'
import { out } from '../../../build/paths.mjs'
import { spawnServer } from '../../electron/server-process'
import { canLimitFiles, limitFiles } from '../../faults/confinement'
import { expect, step, test } from '../venue'

const DECK = ['cube', 'octahedron', 'tetrahedron']
const cardsOn = (page) => page.locator('.seat-stack img')

/** Only a process of its own can be given a full disk. */
async function serveApart(venue) {
  await venue.kill()
  const host = spawnServer([
    process.execPath,
    join(out, 'cli.cjs'),
    'serve',
    '--data',
    venue.folder,
    '--port',
    '0',
  ])
  onTestFinished(() => host.stop('SIGKILL'))
  venue.refereeUrl = (await host.addresses).referee
  return host.child.pid
}

test.runIf(canLimitFiles)(
  'a full disk is named on the panel until a move is saved again',
  async ({ venue }) => {
    const pid = await serveApart(venue)
    await venue.startRound(DECK)
    await venue.deal()
    const panel = await venue.openPanel()
    const makeRoom = limitFiles(pid, 0)
    await step(panel)
    await expect(panel.getByRole('alert').first()).toContainText('the disk is full')
    await expect(cardsOn(panel)).toHaveCount(1)

    makeRoom()
    await step(panel)
    await expect(cardsOn(panel)).toHaveCount(2)
    await expect(panel.getByText('the disk is full')).toBeHidden()
  },
)

test.runIf(canLimitFiles)(
  'an import that a full disk refused stops saying so when it is tried again',
  async ({ venue }) => {
    const pid = await serveApart(venue)
    const panel = await venue.openPanel()
    await goTo(panel, 'Import and export')
    await panel
      .getByRole('group', { name: 'Import players' })
      .locator('input')
      .setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from('name\nAmara') })
    const apply = panel.getByRole('dialog').getByRole('button', { name: /^Import/ })
    await expect(apply).toBeEnabled()
    const makeRoom = limitFiles(pid, 0)
    await apply.click()
    await expect(panel.getByText('the disk is full').first()).toBeVisible()

    makeRoom()
    await apply.click()
    await expect(panel.getByText('Added 1 player')).toBeVisible()
    await expect(panel.getByText('the disk is full')).toHaveCount(0)
  },
)

test('a panel whose data cannot be read says what to do, and comes back if it can be', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const db = new Database(join(venue.folder, 'close-call.db'))
  db.exec('ALTER TABLE category_packs RENAME TO lost')
  await panel.reload()
  await expect(panel.getByRole('alert')).toContainText('cannot read its data. Restart it')

  db.exec('ALTER TABLE lost RENAME TO category_packs').close()
  await expect(panel.getByRole('main')).toBeVisible()
  await expect(panel.getByText('cannot read its data')).toBeHidden()
})
