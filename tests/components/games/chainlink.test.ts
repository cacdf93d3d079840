import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

const chainOf = (page, name) => bigScreen(page).getByRole('group', { name })

/** Picks cards by their keys, and then presses `where` unless there is no chain to choose. */
async function offer(panel, player, cards, where) {
  await expect(controls(panel)).toContainText(`Which cards does ${player} play?`)
  for (const key of cards) await panel.keyboard.press(key)
  await step(panel)
  if (where) {
    await expect(controls(panel)).toContainText('Which end')
    await panel.keyboard.press(where)
  }
  await expect(controls(panel)).toContainText('Accept the link')
}

test('Chainlink is played to the end by keyboard, with a theft and a last lap', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Chainlink', FOUR, async () => {
    await panel.getByLabel('First player').selectOption({ label: 'Amara' })
    await panel.getByLabel('One last lap').check()
  })

  // Undo takes back a pick before any move has been made.
  for (const key of '4z') await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText('Pick them by number first')

  await offer(panel, 'Amara', '123')
  await panel.keyboard.press('t')
  // Space would only type a space now, so no button may offer it.
  await expect(controls(panel)).toContainText('Ctrl Enter')
  await expect(controls(panel)).not.toContainText('Space')
  await typeLines(panel, ['Keen bakers'])
  await expect(bigScreen(screen)).toContainText('“Keen bakers” says Amara')
  await step(panel)
  await expect(chainOf(screen, 'Amara’s chain of 3')).toContainText('Keen bakers')

  // Undo takes back a pick before it touches Amara's turn.
  await expect(controls(panel)).toContainText('Which cards does Ben play?')
  for (const key of '1z') await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText('Pick them by number first')

  await offer(panel, 'Ben', '5', '1')
  await panel.keyboard.press('x')
  await expect(bigScreen(screen)).toContainText('No link. Ben: try again')
  await offer(panel, 'Ben', '42', '2')
  await expect(controls(panel)).toContainText('Steals from Amara')
  await step(panel)
  await expect(chainOf(screen, 'Ben’s chain of 5')).toBeVisible()

  for (const player of ['Chen', 'Dita', 'Amara']) {
    await offer(panel, player, '12345', 'n')
    await step(panel)
  }
  await expect(bigScreen(screen)).toContainText('Last lap: 4 turns')
  await offer(panel, 'Ben', '1', '3')
  await step(panel)
  for (const player of ['Chen', 'Dita', 'Amara']) {
    await expect(controls(panel)).toContainText(`Which cards does ${player} play?`)
    await panel.keyboard.press('d')
  }

  await expect(bigScreen(screen)).toContainText('Ben wins!')
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/Chainlink at .*, won by Ben/)
  await expect(stored.locator('td.total')).toHaveText(['6', '5', '5', '0'])
})

test('a row of chains too long for the screen pages itself, and turns to a claim', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'chainlink', 2)
  const startChain = [{ type: 'claim', places: [0, 1], onto: null }, { type: 'accept' }]
  await venue.play(...Array(18).fill({ type: 'pass' }), ...Array(9).fill(startChain).flat())

  const firstChain = bigScreen(panel).getByText('End 1', { exact: true })
  await expect(firstChain).toBeVisible()
  await expect(firstChain).toBeHidden()
  await venue.play({ type: 'claim', places: [0], onto: { chain: 0, side: 'left' } })
  expect(await firstChain.isVisible()).toBe(true)
})

test('a closed hand is seen only behind the cover, until it is offered', async ({ venue }) => {
  const panel = await startInOrder(venue, 'chainlink', 6, { openHands: false })
  await expect(panel.locator('body')).not.toContainText('Noor')

  await step(panel)
  await expect(panel.getByRole('dialog')).toContainText('look away')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  for (const key of '31') await panel.keyboard.press(key)
  await expect(panel.getByRole('dialog')).toContainText('then press Esc')
  await expect(panel.getByRole('dialog').getByRole('button', { name: 'Noor' })).toContainText(
    '1 end',
  )
  await panel.keyboard.up('Space')
  await panel.keyboard.press('Escape')
  await expect(controls(panel)).toContainText('Card 3 → Card 1')
  await expect(panel.locator('body')).not.toContainText('Noor')

  await step(panel)
  await expect(bigScreen(panel)).toContainText('what links Imani and Noor?')
  await expect(panel.locator('body')).not.toContainText('Tomasz')
})

test('the timer waits while cards are picked, and then ends a slow turn', async ({ venue }) => {
  const panel = await startInOrder(venue, 'chainlink', 2, { turnSeconds: 5 })
  await panel.keyboard.press('1')
  await expect(controls(panel)).toContainText('Run timer')
  await expect(bigScreen(panel).getByRole('timer')).toBeHidden()
  await panel.keyboard.press('1')
  await expect(logOf(panel)).toContainText('Amara runs out of time and draws one')
  await expect(bigScreen(panel)).toContainText('Time’s up!')
})

test('a stolen chain is hauled across link by link, until the next move', async ({ venue }) => {
  const panel = await startInOrder(venue, 'chainlink', 2)
  panel.allowMotion()
  const steal = [
    { type: 'claim', places: [0], onto: { chain: 0, side: 'left' } },
    { type: 'accept' },
  ]
  const held = () =>
    panel
      .locator('.theft .holds')
      .elements()
      .map(({ textContent }) => Number(textContent))
  await venue.play({ type: 'claim', places: [0, 1], onto: null }, { type: 'accept' }, ...steal)
  expect(held()).toEqual([2, 0])
  await venue.pass(300)
  expect(held()).toEqual([1, 1])
  await venue.pass(1200)
  expect(held()).toEqual([0, 3])
  await venue.pass(600)
  expect(held()).toEqual([])

  await venue.play(...steal)
  expect(held()).toEqual([3, 0])
  await venue.play({ type: 'pass' })
  expect(held()).toEqual([])
})
