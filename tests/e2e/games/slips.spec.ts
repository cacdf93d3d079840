import { bigScreen, controls, expect, logOf, test } from '../venue'
import { startCrowded } from './people'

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
