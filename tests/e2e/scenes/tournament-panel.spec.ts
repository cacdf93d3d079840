import { audit } from '../audit'
import { group, heat, openTournamentPage, press, seatedAt, started } from '../tournament-panel'
import { expect, FOUR, typeLines } from '../venue'
import { test } from './stage'

const alone = (names) => names.map((name) => ({ players: [name] }))

test('axe finds no fault at the desk of a Swiss', async ({ venue }) => {
  const cut = { size: 2, format: { kind: 'single', thirdPlace: false } }
  const format = { kind: 'swiss', tableSize: 2, rounds: 1, cut }
  await started(venue, alone(FOUR.slice(0, 3)), { format })
  const panel = await openTournamentPage(venue)
  const dialog = panel.getByRole('dialog')
  const atTables = group(panel, 'At the tables').getByRole('article')
  await expect(atTables).toHaveCount(1)
  const [moved] = await seatedAt(atTables)

  await panel.keyboard.press('t')
  await panel.keyboard.press('l')
  await typeLines(panel, ['Dita'])
  await expect(dialog).toContainText('Dita · Table 2')
  await audit(panel, 'cup-latecomer')
  await press(dialog, 'Done Esc')
  await press(panel, 'Swap two seats')
  await press(dialog, moved)
  await audit(panel, 'cup-swap')
  await panel.keyboard.press('Escape')

  for (const left of [1, 0]) {
    await atTables.first().getByRole('button', { name: /won$/ }).first().click()
    await expect(atTables).toHaveCount(left)
  }
  await panel.keyboard.press('s')
  await expect(group(panel, 'Standings').locator('td:first-child')).toHaveCount(4)
  await audit(panel, 'cup-standings')
  await press(panel, 'Change their order')
  await expect(dialog).toBeVisible()
  await audit(panel, 'cup-edit')
})

test('axe finds no fault at the desk of a double elimination', async ({ venue }) => {
  const seven = alone([...FOUR, 'Eli', 'Femi', 'Gus'])
  await venue.send('venue.change-table', { tableId: 2, name: 'The long window table' })
  await venue.send('sitting.open', { game: 'Azul', players: ['Chen', 'Zed'], tableId: 5 })
  await started(venue, seven, { format: { kind: 'double', reset: true } })
  const panel = await openTournamentPage(venue)
  const dialog = panel.getByRole('dialog')
  await expect(group(panel, 'Without a table')).toContainText('Waiting for Chen (at Table 5)')
  await audit(panel, 'cup-held-up')
  await panel.keyboard.press('k')
  await audit(panel, 'cup-named-table')
  await panel.keyboard.press('h')
  await press(panel, 'Take back the draw')
  await expect(dialog).toBeVisible()
  await audit(panel, 'cup-take-back')
  await panel.keyboard.press('Escape')

  const [opening, semi] = ['Winners’ round 1, heat 2', 'Winners’ round 2, heat 1']
  const [reported] = await seatedAt(heat(panel, opening))
  for (const title of [opening, semi]) {
    await heat(panel, title).getByRole('button', { name: /won$/ }).first().click()
    await expect(panel.getByText(`Saved: ${title}`)).toBeVisible()
  }
  await press(heat(panel, opening), 'Correct')
  await panel.getByLabel(`Place for ${reported}`).fill('3')
  await panel.keyboard.press('Control+Enter')
  const question = panel.getByRole('dialog', { name: 'Reopen heats' })
  await expect(question).toContainText(semi)
  await audit(panel, 'cup-reopen')
  await press(question, 'Reopen them')

  await press(panel, 'Entrants E')
  await press(panel, `Drop out ${reported}`)
  await expect(panel.getByRole('button', { name: `Bring back ${reported}` })).toBeVisible()
  await audit(panel, 'cup-entrants')
  await panel.keyboard.press('k')
  const inBracket = panel.getByRole('button', { name: semi }).first()
  await expect(inBracket).toBeVisible()
  await audit(panel, 'cup-bracket')
  await inBracket.press('Enter')
  await expect(dialog).toContainText(semi)
  await audit(panel, 'cup-heat')
})
