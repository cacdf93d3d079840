import {
  group,
  heat,
  openTournamentPage,
  press,
  seatedAt,
  started,
} from '../../e2e/tournament-panel'
import { goTo } from '../../pages'
import { expect, FOUR, test, typeLines } from '../venue'
import { withTieBreaks } from '../../shared/tournament/rules'

test('a Swiss takes a latecomer, a swap, a late correction and a tie at its cut', async ({
  venue,
}) => {
  const cut = { size: 2, format: { kind: 'single', thirdPlace: false } }
  const format = { kind: 'swiss', tableSize: 2, rounds: 3, cut }
  const entrants = FOUR.slice(0, 3).map((name) => ({ players: [name] }))
  await started(venue, entrants, {
    format,
    rules: withTieBreaks('head-to-head', 'opponents-strength'),
  })
  const panel = await openTournamentPage(venue)
  const dialog = panel.getByRole('dialog')
  const atTables = group(panel, 'At the tables').getByRole('article')

  await panel.keyboard.press('t')
  await venue.pass(1500)
  await expect(panel.getByRole('timer')).toHaveText(/^19:5/)
  await panel.keyboard.press('t')
  await expect(panel.getByRole('button', { name: 'Carry on' })).toBeVisible()
  await press(panel, 'Add a minute')
  await expect(panel.getByRole('timer')).toHaveText(/^20:/)

  await panel.keyboard.press('l')
  await typeLines(panel, ['Dita'])
  await expect(dialog).toContainText('Dita · Table 2')
  await press(dialog, 'Done Esc')
  const [moved] = await seatedAt(atTables.first())
  await press(panel, 'Swap two seats')
  await press(dialog, moved)
  await press(dialog, 'Dita')
  await press(dialog, 'Done')
  await expect(atTables.first()).toContainText('Dita')

  // Amara beats everyone, and the other three beat each other in a ring.
  for (const round of [1, 2, 3]) {
    await expect(atTables).toHaveCount(2)
    for (const left of [1, 0]) {
      const [a, b] = (await seatedAt(atTables.first())).sort()
      await press(atTables.first(), `${a === 'Ben' && b === 'Dita' ? b : a} won`)
      await expect(atTables).toHaveCount(left)
    }
    if (round < 3) await press(panel, `Draw round ${round + 1} N`)
  }

  await panel.getByLabel('Results of').selectOption('Round 1')
  const early = heat(panel, 'Round 1, heat 1')
  const winner = await early.locator('.ahead bdi').innerText()
  await press(early, 'Void')
  await expect(early).toContainText('It counts for nobody')
  await press(early, `${winner} won`)
  await expect(early.locator('.ahead bdi')).toHaveText(winner)
  await panel.keyboard.press('s')
  await expect(group(panel, 'Standings').locator('td:first-child')).toHaveText(['1', '2', '2', '2'])
  await expect(panel.locator('thead th').nth(4)).toHaveText('Head-to-head')
  await press(panel, 'Change their order')
  await press(dialog, 'Cancel')

  await panel.keyboard.press('n')
  await expect(dialog).toContainText('A tie for the top cut')
  await dialog.getByRole('button', { name: 'Chen' }).click()
  await press(panel, 'Take back the top cut')
  await panel.keyboard.press('Control+Enter')
  await panel.getByRole('button', { name: 'Start the top cut' }).click()
  await dialog.getByRole('button', { name: 'Ben' }).click()
  await press(heat(panel, 'Final'), 'Amara won')
  await press(heat(panel, 'Final'), 'Ben won instead')
  await expect(panel.getByRole('list', { name: 'Podium' })).toContainText(/1st\s*Ben/)
})

test('scores typed for a heat outlast a reload and a withdrawal, and are not dropped unasked', async ({
  venue,
}) => {
  const entrants = FOUR.slice(0, 3).map((name) => ({ players: [name] }))
  await started(venue, entrants, { format: { kind: 'swiss', tableSize: 3, rounds: 2, cut: null } })
  const panel = await openTournamentPage(venue)
  const dialog = panel.getByRole('dialog')
  await press(panel, 'Enter result 1')
  await dialog.getByLabel('Score for Amara').fill('42')
  await panel.keyboard.press('Escape')
  await panel.reload()
  await goTo(panel, 'Tournaments')

  await press(panel, 'Entrants E')
  await press(panel, 'Drop out Ben')
  await press(panel, 'Drop out Chen')
  await expect(dialog).toContainText('Round 1: Amara, Ben, Chen (scores are typed)')
  await press(dialog, 'Leave it as it is')
  await press(panel, 'Heats H')
  await press(panel, 'Enter result 1')
  await expect(dialog.getByLabel('Score for Amara')).toHaveValue('42')
})

test('a heat says whom it waits for, and is seated at a named table once the host agrees', async ({
  venue,
}) => {
  await venue.send('venue.change-table', { tableId: 1, name: 'Window' })
  await venue.send('sitting.open', { game: 'Azul', players: ['Amara', 'Zed'] })
  const entrants = FOUR.slice(0, 2).map((name) => ({ players: [name] }))
  await started(venue, entrants, { format: { kind: 'single', thirdPlace: false } })
  const panel = await venue.openPanel()
  await expect(group(panel, 'Waiting for you')).toContainText(
    'Final is waiting for Amara (at Window)',
  )
  await panel.keyboard.press('Enter')
  await press(heat(panel, 'Final'), 'Seat them now')
  await panel.getByRole('button', { name: 'Interrupt it' }).click()
  await expect(heat(panel, 'Final').getByRole('heading')).toHaveText('Window')
})
