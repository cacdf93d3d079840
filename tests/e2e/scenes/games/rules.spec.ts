import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { bigScreen, controls, expect } from '../../venue'
import { test } from '../stage'

test('every game’s how to play and rulings are legible', async ({ venue }) => {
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
