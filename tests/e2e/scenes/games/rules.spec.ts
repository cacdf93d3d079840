import { GAMES } from '@shared/games/registry'
import { INTERRUPTING } from '../../../electron/page-end'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { bigScreen, controls, expect, FOUR } from '../../venue'
import { test } from '../stage'

test('every game’s set-up passes axe', async ({ venue }) => {
  const panel = await venue.openPanel()
  const games = panel.getByRole('group', { name: 'Game' }).getByRole('radio')
  for (const index of GAMES.keys()) {
    await games.nth(index).check()
    await audit(panel, `set-up-${index}`)
  }
})

async function readRules(venue, games) {
  const panel = await venue.openPanel()
  for (const { id: game, title } of games) {
    await venue.send('match.start', { game, players: FOUR, ...INTERRUPTING })
    await venue.send('table.cover', { cover: { kind: 'rules', page: 0 } })
    await expect(bigScreen(panel)).toContainText(`How to play ${title}`)
    await inspect(panel, `rules-${game}-0`, { panel: true })
    await audit(panel, `rules-${game}`)

    const next = controls(panel).getByRole('button', { name: /^(Our rulings|Next page)/ })
    await expect(next).toBeEnabled()
    for (let page = 1; await next.isEnabled(); page += 1) {
      await next.click()
      await expect(bigScreen(panel)).toContainText(`${page} of `)
      await inspect(panel, `rules-${game}-${page}`, { panel: true })
    }
    if (game === GAMES[0].id) await audit(panel, 'rulings')
  }
}

test('the first game’s how to play and rulings are legible', ({ venue }) =>
  readRules(venue, GAMES.slice(0, 1)))

test('so are every other game’s @release', ({ venue }) => readRules(venue, GAMES.slice(1)))
