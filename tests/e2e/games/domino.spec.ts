import { audit } from '../audit'
import { inspect, turnPagesUntil } from '../inspect'
import { bigScreen, controls, expect, logOf, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const gridOf = (page) => bigScreen(page).getByRole('list', { name: 'The grid' })
const tilesOf = (page) => gridOf(page).getByRole('article')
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

// With six players and the deck in order, card 30 starts the grid and 31 to 39 are drawn.
const linkAt = (card, link, side?) => [
  { type: 'choose-anchor', card },
  { type: 'lay', slot: 0, side },
  { type: 'accept', link },
]
const playedOn = (turn) => (turn < 30 ? (turn % 6) * 5 + Math.floor(turn / 6) : turn + 1)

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
  await expect(partOf(screen, 'Used links').getByText('Ice cream')).toBeInViewport()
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

test('every phase of Domino is legible for six', async ({ venue }) => {
  test.slow()
  const { panel, look } = await startCrowded(venue, 'domino', 6)
  await look('start')

  // Rows of seven, each card beside the one before it or under the start of the row above.
  const grid = [30]
  async function growTo(size) {
    while (grid.length < size) {
      const turn = grid.length - 1
      const link =
        turn % 5 ? `Link ${turn}` : `Both would rather be outdoors than at any party, ${turn}`
      const newRow = grid.length % 7 === 0
      await venue.play(...linkAt(grid.at(newRow ? -7 : -1), link, newRow ? 'down' : 'right'))
      grid.push(playedOn(turn))
    }
  }

  await growTo(14)
  await expect(logOf(panel)).toContainText('Link 12')
  await press(panel, '1', 'Or type a second digit')
  await press(panel, '4', 'Lay a card first')
  await expect(partOf(panel, 'The anchor')).toContainText('14')
  await look('anchor')
  await expect(bigScreen(panel).getByRole('list', { name: 'Free cells' })).toHaveText('DR')
  for (const key of '13') await panel.keyboard.press(key)
  await expect(tilesOf(panel)).toHaveCount(16)
  await look('laying')
  await press(panel, 'Space', 'What links')
  await look('link')
  await venue.play({ type: 'reject' })

  await venue.set({ theme: 'light' })
  await growTo(34)
  await look('full')
  await venue.set({ theme: 'dark' })
  await growTo(35)
  await expect(bigScreen(panel)).toContainText('Dita wins!')
  await look('over')
})

test('a long hand pages itself, and a long line of cards still fits', async ({ venue }) => {
  await venue.context.clock.install()
  const { panel, look } = await startCrowded(venue, 'domino', 2)
  const SKIP = { type: 'skip-turn' }
  for (let turn = 0; turn < 9; turn += 1) await venue.play({ type: 'pass' }, SKIP)
  await venue.play({ type: 'choose-anchor', card: 10 })
  await expect(partOf(panel, 'The hand')).toContainText('1 to 6 of 14')
  await look('long-hand')
  await turnPagesUntil(panel, async () =>
    expect(await partOf(panel, 'The hand').innerText()).toMatch(/9 to 14 of 14/i),
  )

  for (const card of [10, 0, 1, 2, 3, 4, 11, 12, 13, 14, 15, 16, 17])
    await venue.play(...linkAt(card, 'Jazz', 'down'), SKIP)
  await look('long-line')
  await venue.play({ type: 'pass' })
  await expect(bigScreen(panel)).toContainText('everyone passed')
})

test('laid cards keep their names clear in the hand, at every size', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'domino', 2)
  await venue.play(
    { type: 'choose-anchor', card: 10 },
    ...[0, 1, 2, 3].map((slot) => ({ type: 'lay', slot })),
  )
  await expect(tilesOf(panel)).toHaveCount(5)
  await inspect(panel, 'domino-laid', { panel: true })
})

test('a closed hand shows only behind the cover, until a card is laid', async ({ venue }) => {
  const { panel, look } = await startCrowded(venue, 'domino', 6, { closedHands: true })
  await expect(panel.locator('body')).not.toContainText('Noor')
  await look('closed')

  await panel.keyboard.press('s')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await expect(panel.getByRole('dialog')).toContainText('Noor')
  await audit(panel, 'domino-cover')
  await panel.keyboard.up('Space')
  await panel.keyboard.press('Escape')
  await expect(panel.locator('body')).not.toContainText('Noor')

  await press(panel, '1', 'Lay a card first')
  await press(panel, '1', 'Noor')
  await expect(panel.locator('body')).not.toContainText('Tomasz')
  await look('closed-laying')
  await press(panel, 'Space', 'What links')
  await typeLines(panel, ['Hats'])
  await expect(logOf(panel)).toContainText(/Amara links Noor to .* by “Hats”, and draws 1/)
})
