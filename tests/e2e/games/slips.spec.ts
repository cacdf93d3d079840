import { bigScreen, controls, expect, logOf, step, test } from '../venue'
import { startCrowded } from './people'

/** Makes every two presses a double tap, however slow the machine is. */
const stopTheClock = (panel) =>
  panel.evaluate(() => {
    const now = performance.now()
    performance.now = () => now
  })

test('a double tap in Bachelor does not play the next player’s card', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'bachelor', 3, { firstPlayer: 2 })
  await stopTheClock(panel)
  await panel.keyboard.press('2')
  await expect(controls(panel)).toContainText('Amara, choose a suitor')
  await panel.keyboard.press('2')
  await panel.keyboard.press('1')
  await expect(logOf(panel)).toContainText('Amara puts Noor forward')
})

test('a double tap on Dream’s last card is not taken for fingers', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'dream', 3)
  await venue.play(
    { type: 'play-card', seat: 0, card: 0 },
    { type: 'say-word', word: null },
    { type: 'play-card', seat: 1, card: 5 },
  )
  await expect(controls(panel)).toContainText('Pass to Chen')
  await step(panel)
  await panel.keyboard.press('o')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await stopTheClock(panel)
  await panel.keyboard.press('2')
  await expect(controls(panel)).toContainText('Fingers shown by')
  // Two voters may well show the same number.
  for (const key of '211') await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText('1 · Chen')
  await expect(controls(panel)).not.toContainText('2 · ')
})

test('a typed question goes ahead of a ruling, or the panel says that it is lost', async ({
  venue,
}) => {
  const { panel } = await startCrowded(venue, 'three-three', 3)
  async function typeQuestion(text) {
    await venue.play({ type: 'ask', seat: 0 })
    await controls(panel).getByRole('button', { name: 'Type it up' }).click()
    await panel.getByLabel('The question').fill(text)
  }

  await typeQuestion('Do you swim?')
  await controls(panel).getByRole('button', { name: 'Check the split' }).click()
  await expect(logOf(panel)).toContainText('question is invalid')
  await expect(logOf(panel)).toContainText('Do you swim?')

  await typeQuestion('Do you sing?')
  await venue.play({ type: 'reject' })
  await expect(panel.getByText('The question was not entered')).toBeVisible()
})

test('nothing names the card that 3:3 draws until the light lands', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'three-three', 2)
  await panel.emulateMedia({ reducedMotion: 'no-preference' })
  const marks = [0, 1, 2].map((card) => ({ type: 'mark', card, yes: true }))
  await venue.play({ type: 'ask', seat: 0 }, ...marks)
  await expect(controls(panel)).toContainText('3 yes')
  await panel.evaluate(() => {
    new MutationObserver(() => {
      const text = document.body.textContent
      if (text.includes('keeps…')) window.duringTheDraw = text
    }).observe(document.body, { childList: true, characterData: true, subtree: true })
  })
  await venue.play({ type: 'check' })
  await expect(bigScreen(panel)).toContainText('Kept')
  expect(await panel.evaluate(() => window.duringTheDraw)).not.toMatch(/Kept|keeps [A-Z]/)
})
