import { audit } from '../audit'
import { inspect } from '../inspect'
import { bigScreen, controls, expect, FOUR, test, typeLines } from '../venue'

const tileOf = (panel, name) => panel.getByRole('radio', { name, exact: true }).locator('..')

test('the picker gives each game’s range, length and pitch, and says which suit the table', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await typeLines(panel, [...FOUR, 'Eli', 'Farah', 'Gus'])
  await expect(panel.getByRole('group', { name: 'Game' }).getByRole('radio')).toHaveCount(9)
  await expect(tileOf(panel, '3:3')).toHaveText(/2–10 players · \d+ min\s*Be first with a question/)
  await expect(tileOf(panel, 'Domino')).toContainText('2–6 players · in teams')
  if (process.env.SCREENSHOTS) await panel.screenshot({ path: 'test-results/look/picker.png' })

  await panel.getByRole('radio', { name: 'Domino' }).check()
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog', { name: 'Domino for 7 people' })).toBeVisible()
})

test('every game’s how to play and rulings are legible', async ({ venue }) => {
  test.slow()
  const panel = await venue.openPanel()
  const games = panel.getByRole('group', { name: 'Game' }).getByRole('radio')
  for (let index = 0; index < 9; index += 1) {
    await games.nth(index).check()
    const title = await games.nth(index).getAttribute('aria-label')
    await audit(panel, `set-up-${index}`)
    await panel.getByRole('button', { name: 'How to play' }).click()
    await expect(bigScreen(panel)).toContainText(`How to play ${title}`)
    await inspect(panel, `rules-${index}-0`, { panel: true })
    await audit(panel, `rules-${index}`)

    const next = controls(panel).getByRole('button').first()
    await expect(next).toBeEnabled()
    for (let page = 1; await next.isEnabled(); page += 1) {
      await next.click()
      await expect(bigScreen(panel)).toContainText(`${page} of `)
      await inspect(panel, `rules-${index}-${page}`, { panel: true })
    }
    if (index === 0) await audit(panel, 'rulings')
    await panel.keyboard.press('Escape')
  }
})
