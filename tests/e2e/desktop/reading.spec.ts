import { writeFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { goTo } from '../../pages'
import { test } from './app'

const SHEET = 'date,game,player,score\n2026-01-09,Go,Ada,1\n2026-01-09,Go,Ben,2'
const asFile = (text) => ({ name: 'league.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })
/** Twenty megabytes, and seconds of reading. */
const LONG = `${SHEET}\n${`${'1,'.repeat(1999)}1\n`.repeat(5000)}`

test('a read can be cancelled, and one whose process dies leaves the app reading @release', async ({
  launch,
}, testInfo) => {
  // As a path, since a buffer of this size takes seconds to hand to a page.
  const long = testInfo.outputPath('long.csv')
  writeFileSync(long, LONG)
  const { app, panel } = await launch()
  const readers = () =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Close Call files' ? [pid] : [])),
    )
  await goTo(panel, 'Import and export')
  const picker = panel.getByRole('group', { name: 'Import results' }).locator('input')
  const dialog = panel.getByRole('dialog')
  async function beginReading() {
    await picker.setInputFiles(long)
    await expect.poll(readers, { intervals: [50] }).toHaveLength(1)
  }
  async function cancel() {
    await dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect.poll(readers).toEqual([])
  }

  await beginReading()
  await cancel()

  await beginReading()
  process.kill((await readers())[0], 'SIGKILL')
  await expect(dialog).toContainText('took more memory than')
  await cancel()

  await picker.setInputFiles(asFile(SHEET))
  await expect(dialog).toContainText('This adds 1 result')
})
