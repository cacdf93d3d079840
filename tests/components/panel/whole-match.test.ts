import { goTo } from '../../pages'
import { bigScreen, controls, expect, FOUR, logOf, seatOf, step, test, typeLines } from '../venue'

/** Makes whichever ruling the panel is asking for, by its key. False when it asks for none. */
async function rule(panel) {
  const prominent = controls(panel).locator('button.primary').first()
  const key = await prominent.locator('kbd').innerText()
  if (key === 'Space') return false
  const before = await controls(panel).innerText()
  await panel.keyboard.press(key === 'Enter' ? key : key.toLowerCase())
  await expect(controls(panel)).not.toHaveText(before)
  await expect(controls(panel)).toContainText('Saved')
  return true
}

test('four people play a whole match by keyboard, and set up the next', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await expect(bigScreen(screen)).toContainText('Pull up a chair')
  // From an empty data folder: each name and Enter, and then one key.
  await typeLines(panel, FOUR)
  await expect(panel.getByRole('status')).toContainText(/About \d+ minutes/)
  await panel.keyboard.press('Control+Enter')

  await expect(panel.getByRole('combobox', { name: 'Category' })).toBeFocused()
  await typeLines(panel, ['Fruit', 'Fig', 'Kiwi', 'Lime', 'Plum'])
  await expect(bigScreen(screen)).toContainText('“Call me Kiwi”')
  for (let left = 61; left >= 0; left -= 1) {
    await step(panel)
    await expect(bigScreen(screen)).toContainText(new RegExp(`Round 1 of 4 · ${left} cards? left`))
    await expect(bigScreen(panel)).toContainText(new RegExp(`· ${left} cards? left`))
    while (await rule(panel));
  }
  await expect(bigScreen(screen)).not.toContainText('Kiwi')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('+ 15 for the most')

  // The other rounds are played with real cards.
  for (let round = 2; round <= 4; round += 1) {
    await step(panel)
    await panel.getByRole('checkbox', { name: 'Real cards' }).check()
    await panel.keyboard.press('Control+Enter')
    await expect(controls(panel)).toContainText('Hide the names')
    await step(panel)
    await expect(bigScreen(screen)).toContainText(`Round ${round} of 4`)
    await expect(controls(panel)).toContainText('At the end, count')
    await panel.keyboard.type('22\n\n20\n\n10\n\n4\n\n')
    await expect(bigScreen(screen)).toContainText('+ 15 for the most')
  }

  await expect(bigScreen(screen)).toContainText(/wins!|share the win!/)
  await expect(logOf(panel)).toContainText('The match is over')
  const shownTotals = []
  for (const name of FOUR) {
    const row = bigScreen(screen).getByRole('row', { name })
    shownTotals.push(Number(await row.getByRole('cell').last().innerText()))
  }
  // Four rounds of 56 cards in stacks, and at least one bonus of 15 in each.
  expect(shownTotals.reduce((sum, total) => sum + total)).toBeGreaterThanOrEqual(4 * (56 + 15))

  await goTo(panel, 'History')
  await expect(panel.getByRole('row', { name: 'Amara' }).getByRole('cell').last()).toHaveText(
    `${shownTotals[0]}`,
  )

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('n')
  await expect(panel.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(4)
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('combobox', { name: 'Category' })).toBeFocused()
  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(screen)).toContainText('Say your Game Names')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('61 cards left')
  // The table has turned by one, so Ben deals.
  await expect(seatOf(screen, 'Chen').getByRole('img')).toBeVisible()
})

test('the last scores count up and change places before the winner is named or sounded', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  screen.allowMotion()
  panel.allowMotion()
  await venue.startRound(['cube'], { scenario: { kind: 'rounds', rounds: 1 } })
  await venue.deal()
  await venue.play({ type: 'end-round' })
  const topRow = () => screen.locator('tbody tr').first().innerText()
  const FANFARE_NOTE = 1047

  expect(await topRow()).toMatch(/Amara/)
  await venue.pass(1900)
  expect(await topRow()).toMatch(/Ben.*16$/s)
  expect(await bigScreen(screen).innerText()).not.toContain('wins!')
  expect(await controls(panel).innerText()).toContain('Eyes on the big screen')
  expect(screen.heard()).not.toContain(FANFARE_NOTE)

  await venue.pass(100)
  expect(await bigScreen(screen).innerText()).toContain('Ben wins!')
  expect(screen.heard()).toContain(FANFARE_NOTE)
  expect(await controls(panel).innerText()).toContain('Ben wins!')
})
