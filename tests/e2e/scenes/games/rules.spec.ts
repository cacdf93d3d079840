import { GAMES } from '@shared/games/registry'
import { INTERRUPTING } from '../../../electron/page-end'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { bigScreen, controls, expect, FOUR } from '../../venue'
import { test } from '../stage'

test('every game’s how to play and rulings are legible', async ({ venue }) => {
  const panel = await venue.openPanel()
  const games = panel.getByRole('group', { name: 'Game' }).getByRole('radio')
  for (const index of GAMES.keys()) {
    await games.nth(index).check()
    await audit(panel, `set-up-${index}`)
  }
  for (const [index, { id: game, title }] of GAMES.entries()) {
    await venue.send('match.start', { game, players: FOUR, ...INTERRUPTING })
    await venue.send('table.cover', { cover: { kind: 'rules', page: 0 } })
    await expect(bigScreen(panel)).toContainText(`How to play ${title}`)
    await inspect(panel, `rules-${index}-0`, { panel: true })
    await audit(panel, `rules-${index}`)

    const next = controls(panel).getByRole('button', { name: /^(Our rulings|Next page)/ })
    await expect(next).toBeEnabled()
    for (let page = 1; await next.isEnabled(); page += 1) {
      await next.click()
      await expect(bigScreen(panel)).toContainText(`${page} of `)
      await inspect(panel, `rules-${index}-${page}`, { panel: true })
    }
    if (index === 0) await audit(panel, 'rulings')
  }
})
