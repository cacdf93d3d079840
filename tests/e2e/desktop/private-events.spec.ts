import { expect } from '@playwright/test'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../../pages'
import { typeLines } from '../venue'
import { test } from './app'

/** Chromium stores text in one byte a letter or in two. */
function filesNaming(folder, name) {
  const spellings = [Buffer.from(name), Buffer.from(name, 'utf16le')]
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => join(file.parentPath, file.name))
    .filter((file) => spellings.some((bytes) => readFileSync(file).includes(bytes)))
}

test('an erased event or player leaves no name in the window’s own files @release', async ({
  folder,
  launch,
}) => {
  let { app, panel } = await launch()
  const press = (name) => panel.getByRole('button', { name, exact: true }).click()
  async function leaveSheet(player) {
    await goTo(panel, 'History')
    await panel.keyboard.press('s')
    await expect(panel.getByLabel('Game', { exact: true })).toBeFocused()
    await typeLines(panel, ['Hearts', player, 'Sam', '', '1'])
    await panel.keyboard.press('Escape')
    await expect(panel.getByRole('main')).toContainText(player)
  }

  await goTo(panel, 'Private events')
  await press('Start a private event…')
  await press('Start')
  await expect(panel.getByLabel('Private event', { exact: true })).toBeVisible()
  await leaveSheet('Quillon')
  await press('End and erase…')
  await press('Erase the event')
  await expect(panel.getByText('The private event is erased.')).toBeVisible()
  await leaveSheet('Barnaby')
  await app.close()
  expect(filesNaming(folder, 'Barnaby')).toEqual([join(folder, 'close-call.db')])
  expect(filesNaming(folder, 'Quillon')).toEqual([])
  ;({ app, panel } = await launch())

  await goTo(panel, 'History')
  await expect(panel.getByRole('main')).toContainText('Barnaby')
  await goTo(panel, 'People')
  await panel.getByLabel('New player’s name').fill('Barnaby')
  await press('Add player')
  await press('Erase Barnaby')
  await press('Erase')
  await expect(panel.getByRole('dialog')).toBeHidden()
  await app.close()
  expect(filesNaming(folder, 'Barnaby')).toEqual([])
})

const figures = { rounds: [], score: '12', place: '' }
const RELEASED_DRAFT = JSON.stringify({
  ...{ id: 'old', table: null, corrects: null, evening: '2026-01-02', playerIds: [null] },
  pad: {
    ...{ game: 'Hearts', sides: 'ranked', winner: 'highest', groupOutcome: null, byRounds: false },
    players: [{ name: 'Barnaby', team: 0, figures }],
    teams: [figures, figures],
    date: '',
  },
})

test('a pad that the last version left in the window’s storage is carried over @release', async ({
  folder,
  launch,
}) => {
  const { app, panel } = await launch()
  const { port } = new URL(panel.url())
  const mark = join(folder, 'chromium', 'notes-handed-over')
  await expect.poll(() => existsSync(mark)).toBe(true)
  await panel.evaluate((draft) => localStorage.setItem('score-pad:old', draft), RELEASED_DRAFT)
  await app.close()
  rmSync(mark)

  for (let launches = 0; launches < 2; launches += 1) {
    const { app, panel } = await launch(port)
    await expect(async () => {
      await goTo(panel, 'History')
      await expect(panel.getByRole('main')).toContainText('Barnaby', { timeout: 2000 })
    }).toPass()
    await app.close()
  }
  expect(filesNaming(folder, 'Barnaby')).toEqual([join(folder, 'close-call.db')])
})
