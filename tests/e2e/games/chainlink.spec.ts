import { audit } from '../audit'
import { inspect, turnPagesUntil } from '../inspect'
import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const PASS = { type: 'pass' }
const claim = (places, chain, side) => ({
  type: 'claim',
  places,
  onto: side ? { chain, side } : null,
})
const linked = (text, ...claimed) => [
  claim(...claimed),
  { type: 'word-link', text },
  { type: 'accept' },
]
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
  await screen.emulateMedia({ reducedMotion: 'no-preference' })
  await step(panel)
  const theft = bigScreen(screen).getByRole('alert')
  await expect(theft).toContainText(/Amara.*Stolen.*Ben.*Keen bakers/)
  await expect(theft).toBeHidden()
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

test('every phase of Chainlink is legible for six', async ({ venue }) => {
  test.slow()
  const { panel, look } = await startCrowded(venue, 'chainlink', 6, {
    lastLap: true,
    turnSeconds: 600,
  })
  await look('first')
  await venue.play(...linked('Live in a capital', [0, 1, 2]), claim([3, 0], 0, 'right'))
  await look('claimed')
  await venue.play({ type: 'word-link', text: 'Like pizza' }, { type: 'accept' })
  await venue.play(...linked('Over 40', [0, 1]), ...linked('Animals', [0], 0, 'left'))
  await venue.play(...linked('Jazz', [0, 1]), PASS, ...linked('Both work outdoors', [0, 1]))
  await inspect(panel, 'chainlink-sizes', { panel: true })
  await look('four-chains')
  await panel.keyboard.press('2')
  await step(panel)
  await expect(controls(panel)).toContainText('Which end')
  await look('which-end')
  await venue.play(...linked('Cartoons', [0], 0, 'left'), ...linked('Noodles', [0, 1]))
  await venue.play(
    ...linked('Everybody here is afraid of something that is quite harmless', [0], 0, 'right'),
  )
  await venue.play(...linked('Chess', [0, 1]))
  await panel.evaluate(() => (document.documentElement.dataset.theme = 'light'))
  await look('six-chains')
  await venue.play(PASS, ...linked('Tea', [0, 1]))
  await look('last-lap')
  await venue.play(...Array(5).fill(PASS))
  await expect(bigScreen(panel)).toContainText('wins!')
  await look('over')
})

test('a hand and a row of chains too long for the screen page themselves', async ({ venue }) => {
  await venue.context.clock.install()
  const { panel, look } = await startCrowded(venue, 'chainlink', 2)
  await venue.play(...Array(18).fill(PASS))
  await look('large-hand')
  await venue.play(
    ...Array(9)
      .fill([claim([0, 1]), { type: 'accept' }])
      .flat(),
  )
  await look('nine-chains')

  const firstChain = bigScreen(panel).getByText('End 1', { exact: true })
  await panel.clock.pauseAt(Date.now() + 60_000)
  await turnPagesUntil(panel, async () => expect(await firstChain.isVisible()).toBe(true))
  await turnPagesUntil(panel, async () => expect(await firstChain.isVisible()).toBe(false))
  await venue.play(claim([0], 0, 'left'))
  await expect(firstChain).toBeVisible()
})

test('a closed hand is seen only behind the cover, until it is offered', async ({ venue }) => {
  const { panel, look } = await startCrowded(venue, 'chainlink', 6, { openHands: false })
  await look('closed')
  await expect(panel.locator('body')).not.toContainText('Noor')

  await step(panel)
  await expect(panel.getByRole('dialog')).toContainText('look away')
  await audit(panel, 'look-away')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await audit(panel, 'chainlink-cover')
  for (const key of '31') await panel.keyboard.press(key)
  await expect(panel.getByRole('dialog')).toContainText('then press Esc')
  await expect(panel.getByRole('dialog').getByRole('button', { name: 'Noor' })).toContainText(
    '1 end',
  )
  await panel.keyboard.up('Space')
  await panel.keyboard.press('Escape')
  await expect(controls(panel)).toContainText('Card 3 → Card 1')
  await expect(panel.locator('body')).not.toContainText('Noor')
  await inspect(panel, 'chainlink-closed-picked', { panel: true })

  await step(panel)
  await expect(bigScreen(panel)).toContainText('what links Imani and Noor?')
  await expect(panel.locator('body')).not.toContainText('Tomasz')
})

test('the timer waits while cards are picked, and then ends a slow turn', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'chainlink', 2, { turnSeconds: 5 })
  await panel.keyboard.press('1')
  await expect(controls(panel)).toContainText('Run timer')
  await expect(bigScreen(panel).getByRole('timer')).toBeHidden()
  await panel.keyboard.press('1')
  await expect(logOf(panel)).toContainText('Amara runs out of time and draws one', {
    timeout: 10_000,
  })
  await expect(bigScreen(panel)).toContainText('Time’s up!')
})
