import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { clickMenu, rows } from './app'
import { test } from './desk'
import { deal, startRoundOf, storedMoves } from './table'

// Only a key that comes through the X server can reach a menu's accelerators.

test('the menu steals no typing, and undoes no move twice', async ({ desk, folder, launch }) => {
  const { app, panel } = await launch()
  const name = panel.getByLabel('Player’s name')
  await expect(name).toBeFocused()
  desk.tool('xdotool', 'type', 'Bob z. 12')
  await expect(name).toHaveValue('Bob z. 12')
  desk.tool('xdotool', 'key', 'ctrl+z')
  await expect(name).toHaveValue('')

  await startRoundOf(panel, ['cube', 'octahedron', 'tetrahedron'])
  await deal(panel, folder, () => desk.tool('xdotool', 'key', 'Next'))
  desk.tool('xdotool', 'key', 'ctrl+z')
  await expect(panel.getByRole('button', { name: /Redo/ })).toBeEnabled()
  await clickMenu(app, 'redo')
  await expect(panel.getByRole('button', { name: /Redo/ })).toBeDisabled()
  expect(storedMoves(folder)).toEqual(['start-round', 'deal', 'undo', 'redo'])

  const blank = panel.getByRole('heading', { name: 'This table’s screen is blank' })
  desk.tool('xdotool', 'key', 'b')
  await expect(blank).toBeVisible()
  await clickMenu(app, 'blank')
  await expect(blank).toBeHidden()

  desk.tool('xdotool', 'key', 'ctrl+comma')
  await expect(panel.getByRole('heading', { name: 'Refereeing' })).toBeVisible()
  desk.tool('xdotool', 'key', 'F1')
  await expect(panel.getByRole('dialog', { name: 'Guide to an evening' })).toBeVisible()
})

test('a match file is saved through the system’s dialog @release', async ({
  desk,
  folder,
  launch,
}) => {
  const { app, panel } = await launch()
  await app.evaluate(({ app }, folder) => app.setPath('documents', folder), folder)
  await startRoundOf(panel, ['cube', 'octahedron', 'tetrahedron'])
  await deal(panel, folder)

  desk.tool('xdotool', 'key', 'ctrl+s')
  const title = () => desk.tool('xdotool', 'getactivewindow', 'getwindowname')
  await expect(() => expect(title()).toBe('Save file')).toPass({ timeout: 20_000 })
  const [{ id }] = rows(folder, 'SELECT id FROM matches')
  const file = join(folder, `call-me-${id.slice(0, 8)}.json`)
  await expect(() => {
    if (title() === 'Save file') desk.tool('xdotool', 'key', 'Return')
    expect(JSON.parse(readFileSync(file, 'utf8')).moves).toHaveLength(2)
  }).toPass({ timeout: 20_000, intervals: [1000] })
})
