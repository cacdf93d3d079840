import { bigScreen, controls, expect, logOf, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

const gridOf = (page) => bigScreen(page).getByRole('list', { name: 'The grid' })
const tilesOf = (page) => gridOf(page).getByRole('listitem')
const partOf = (page, name) => bigScreen(page).getByRole('region', { name })

async function press(panel, key, shows) {
  await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText(shows)
}

/** From the start of a turn to the link's field, with card 1 laid beside the newest card. */
async function layOne(panel) {
  await press(panel, 'Space', 'Lay a card first')
  await panel.keyboard.press('1')
  await expect(controls(panel).getByRole('button', { name: 'Type the link' })).toBeEnabled()
  await press(panel, 'Space', 'What links')
}

test('Domino is played to the end by keyboard', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Domino', ['Amara', 'Ben'], () =>
    panel.getByLabel('First to play').selectOption('Amara'),
  )

  await press(panel, '1', 'Amara lays which')
  await expect(partOf(screen, 'The anchor')).toBeVisible()
  for (const key of '12') await panel.keyboard.press(key)
  await expect(tilesOf(screen)).toHaveCount(3)
  await panel.keyboard.press('u')
  const cells = bigScreen(screen).getByRole('list', { name: 'Free cells' }).getByRole('listitem')
  await expect(cells).toHaveText(['D', 'L'])
  await press(panel, 'x', 'Beside which card does Amara')
  await expect(tilesOf(screen)).toHaveCount(1)

  await layOne(panel)
  await typeLines(panel, ['Ice cream'])
  await expect(partOf(screen, 'Used links')).toContainText(/Ice cream\s*Amara/)
  await expect(controls(panel)).toContainText('Beside which card does Ben')
  await layOne(panel)
  await typeLines(panel, ['ICECREAM'])
  await expect(panel.getByText('Amara has used that link')).toBeVisible()
  await expect(panel.getByLabel('The link', { exact: true })).toBeFocused()
  await press(panel, 'Escape', 'Ben lays which')
  await press(panel, 'Space', 'What links')
  await expect(panel.getByLabel('The link', { exact: true })).toHaveValue('ICECREAM')
  await press(panel, 'Escape', 'Ben lays which')
  await press(panel, 'o', 'Beside which card does Amara')

  // Amara draws four more and Ben three, and then she has five to play out.
  for (let turn = 0; turn < 9; turn += 1) {
    await layOne(panel)
    await typeLines(panel, ['Ice cream'])
    if (turn === 8) break
    await expect(controls(panel)).toContainText('Beside which card does Ben')
    await press(panel, 'o', 'Beside which card does Amara')
  }

  await expect(bigScreen(screen)).toContainText('Amara wins!')
  await expect(tilesOf(screen)).toHaveCount(11)
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/Domino at .*, won by Amara/)
  await expect(stored.locator('td.total')).toHaveText(['0', '−9'])
})

test('a closed hand shows only behind the cover, until a card is laid', async ({ venue }) => {
  const panel = await startInOrder(venue, 'domino', 6, { closedHands: true })
  await expect(panel.locator('body')).not.toContainText('Noor')

  await panel.keyboard.press('s')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await expect(panel.getByRole('dialog')).toContainText('Noor')
  await panel.keyboard.up('Space')
  await panel.keyboard.press('Escape')
  await expect(panel.locator('body')).not.toContainText('Noor')

  await press(panel, '1', 'Lay a card first')
  await press(panel, '1', 'Noor')
  await expect(panel.locator('body')).not.toContainText('Tomasz')
  await press(panel, 'Space', 'What links')
  await typeLines(panel, ['Hats'])
  await expect(logOf(panel)).toContainText(/Amara links Noor to .* by “Hats”, and draws 1/)
})
