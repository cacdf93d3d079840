import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import Database from 'better-sqlite3'
import { goTo } from '../../pages'
import { ADD_BALLAST } from '../../electron/ballast'
import { cardsOn, deal, PLAYERS, startRoundOf } from '../desktop/table'
import { guardIsDown } from '../pacing'
import { bigScreen, CLI, controls } from '../venue'
import { test } from './packaged'

const SHEET = 'date,game,player,score\n2026-01-09,Go,Amara,41\n2026-01-09,Go,Ben,38'

async function importSheet(panel) {
  await goTo(panel, 'Import and export')
  await panel
    .getByRole('group', { name: 'Import results' })
    .locator('input')
    .setInputFiles({ name: 'league.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) })
  await panel
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click()
  await expect(panel.getByText('Added 1 result and 2 players')).toBeVisible()
}

test('the packaged app imports, plays a round across a restart, and shares its data with the command', async ({
  launch,
  user,
}) => {
  test.setTimeout(360_000)
  const first = await launch()
  await importSheet(first.panel)
  await goTo(first.panel, 'Tonight')

  await startRoundOf(first.panel, ['cube', 'octahedron', 'cube'])
  await deal(first.panel, user.data)
  await expect.poll(() => cardsOn(first.panel)).toHaveLength(1)
  const dealt = await cardsOn(first.panel)
  await first.quit()

  const { panel, quit } = await launch()
  await expect.poll(() => cardsOn(panel)).toEqual(dealt)
  await deal(panel, user.data)
  await deal(panel, user.data)
  await controls(panel).getByRole('button', { name: PLAYERS[1] }).first().click()
  await guardIsDown(panel)
  await controls(panel).getByRole('button', { name: /Score/ }).click()
  await expect(bigScreen(panel)).toContainText('+ 15 for the most')
  await quit()

  const args = [CLI, 'export', 'players', '--format', 'json']
  const players = JSON.parse(execFileSync(process.execPath, args, { env: user.env }))
  expect(players.map(({ name }) => name).sort()).toEqual([...PLAYERS, 'Amara', 'Ben'].sort())
})

test('a large database is backed up by a worker, under the fuses', async ({ launch, user }) => {
  test.setTimeout(360_000)
  await (await launch()).quit()
  new Database(join(user.data, 'close-call.db')).exec(ADD_BALLAST).close()

  const { panel, quit } = await launch()
  await importSheet(panel)
  await quit()
  expect(readdirSync(join(user.data, 'backups'))).toContainEqual(
    expect.stringMatching(/import\.db$/),
  )
  // The host would do the work itself, and only the log would tell.
  const log = join(user.data, 'errors.log')
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').not.toContain('The backup worker failed')
})
