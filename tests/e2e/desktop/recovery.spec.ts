import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { goTo } from '../../pages'
import { command, rows } from './app'
import { test } from './desk'

test('a damaged database is offered a backup, and kept @release', async ({
  desk,
  folder,
  launch,
  run,
}) => {
  const shown = (title) =>
    expect(() => {
      expect(desk.tool('xdotool', 'getactivewindow', 'getwindowname')).toBe(title)
    }).toPass({ timeout: 60_000 })

  const { app, panel } = await launch()
  await command(panel, { type: 'player.add', name: 'Ann' })
  await app.close()
  // The next launch makes the day's backup.
  const second = await launch()
  await goTo(second.panel, 'Backups')
  await expect(second.panel.getByRole('row', { name: 'Routine' })).toBeVisible()
  await second.app.close()
  const rubbish = 'Not a database. '.repeat(500)
  writeFileSync(join(folder, 'close-call.db'), rubbish)

  const declined = run()
  await desk.dismiss('Close Call cannot read its data', 'Escape')
  expect(await declined.exited).toEqual([1, null])
  expect(readFileSync(join(folder, 'close-call.db'), 'utf8')).toBe(rubbish)

  run()
  await desk.dismiss('Close Call cannot read its data', 'Return')
  await shown('Close Call')
  expect(rows(folder, 'SELECT name FROM players')).toEqual([{ name: 'Ann' }])
  expect(readFileSync(join(folder, 'close-call.damaged-1.db'), 'utf8')).toBe(rubbish)
})
