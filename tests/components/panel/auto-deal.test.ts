import { bigScreen, controls, expect, logOf, seatOf, step, test } from '../venue'

test('auto-deal counts in, stops for a challenge, freezes from the clicker and carries on', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.set({ paceMs: 500 })
  await venue.startRound(['cube', 'octahedron', 'cube', 'safe', 'key'])
  await expect(bigScreen(panel)).toContainText('Call me Fig')
  await panel.keyboard.press('a')
  await expect(controls(panel)).toContainText('Hide names and deal')
  await step(panel, 'PageDown')
  await expect(bigScreen(panel)).toContainText(/Next card: Ben, in \d/)
  await expect(bigScreen(panel)).toContainText('Ben against Dita')

  await step(panel, 'PageDown')
  await expect(controls(panel)).toContainText('Auto-deal is frozen')
  await panel.keyboard.press('2')
  await expect(bigScreen(panel)).toContainText('Paused. Next card: Amara')
  await step(panel, 'PageDown')
  await expect(bigScreen(panel)).toContainText('That was the last card')
  await expect(controls(panel)).toContainText('Score the round')
})

test('choosing who to fine late stops the deal, and the fine goes on the card before', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'octahedron', 'tetrahedron', 'safe'])
  await venue.deal(3)
  await venue.set({ playingToo: true, paceMs: 10_000 })
  await venue.send('table.freeze', { frozen: true })
  await expect(bigScreen(panel)).toContainText('Paused')
  await step(panel)
  await expect(bigScreen(panel)).toContainText(/, in \d/)
  await panel.keyboard.press('l')
  await expect(bigScreen(panel)).toContainText('Paused')
  await panel.keyboard.press('2')
  await expect(logOf(panel)).toContainText('Ben made a false call, and pays Chen a card')
  await expect(seatOf(panel, 'Chen')).toContainText('2 cards')
  await expect(seatOf(panel, 'Dita').getByRole('img')).toHaveAttribute('alt', 'tetrahedron')
  await expect(bigScreen(panel)).toContainText('That was the last card')
})

test('Alt and a number is a late fine in one press', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.startRound(['cube', 'octahedron', 'tetrahedron'])
  await venue.deal(2)
  await expect(bigScreen(panel)).toContainText('1 card left')
  await panel.keyboard.press('Alt+Digit3')
  await expect(seatOf(panel, 'Chen')).toContainText('0 cards')
  await expect(seatOf(panel, 'Dita').getByRole('img')).toHaveAttribute('alt', 'octahedron')
})

async function autoDealing(venue, deck, dealt) {
  const panel = await venue.openPanel()
  await venue.startRound(deck)
  await venue.deal(dealt)
  await venue.set({ playingToo: true, paceMs: 10_000 })
  await expect(controls(panel)).toContainText('Auto-deal is on')
  return panel
}

test('the clicker’s back freezes from anywhere in the panel, and it shows', async ({ venue }) => {
  const panel = await autoDealing(venue, ['cube', 'cube', 'change-name', 'safe'], 2)
  for (const [open, close] of [
    ['n', 'Escape'],
    ['m', 'Escape'],
    ['b', 'b'],
  ]) {
    await panel.keyboard.press(open)
    await expect(controls(panel)).not.toContainText('Auto-deal is')
    await panel.keyboard.press('PageUp')
    await panel.keyboard.press(close)
    await expect(controls(panel)).toContainText('Auto-deal is frozen')
    await expect(bigScreen(panel)).toContainText('Ben against Chen · Auto-deal is paused')
    await step(panel)
    await expect(controls(panel)).toContainText('Auto-deal is on')
  }
  await panel.keyboard.press('2')
  await expect(panel.getByRole('textbox', { name: 'New Game Name' })).toBeFocused()
  await panel.keyboard.type('Mel')
  await panel.keyboard.press('PageUp')
  await expect(controls(panel)).toContainText('Auto-deal is frozen')
})

test('auto-deal goes on by itself after Change Name', async ({ venue }) => {
  const panel = await autoDealing(venue, ['change-name', 'safe'], 1)
  await panel.keyboard.type('Melon\n')
  await expect(bigScreen(panel)).toContainText(/Call me Melon.*it hides in \d/)
  await expect(bigScreen(panel)).toContainText('That was the last card')
})

test('closing the only panel freezes auto-deal', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await autoDealing(venue, ['cube', 'cube', 'safe'], 2)
  await expect(bigScreen(screen)).not.toContainText('paused')
  await panel.close()
  await expect(bigScreen(screen)).toContainText('Auto-deal is paused')
})
