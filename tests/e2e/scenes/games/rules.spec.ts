import { GAMES } from '@shared/games/registry'
import { INTERRUPTING } from '../../../electron/page-end'
import { playWithGuests } from '../../../fixtures/guests'
import { audit } from '../../audit'
import { inspect, SIZES } from '../../inspect'
import { bigScreen, controls, expect, FOUR } from '../../venue'
import { test } from '../stage'

const MIDDLE_STEP = 2

test('every game’s set-up passes axe', async ({ venue }) => {
  const panel = await venue.openPanel()
  const games = panel.getByRole('group', { name: 'Game' }).getByRole('radio')
  for (const index of GAMES.keys()) {
    await games.nth(index).check()
    await audit(panel, `set-up-${index}`)
  }
})

async function readRules(venue, games, { everyStep }) {
  const panel = await venue.openPanel()
  for (const { id: game, title, quiz } of games) {
    if (quiz) await playWithGuests((...args) => venue.send(...args), FOUR)
    await venue.send('match.start', { game, players: FOUR, ...INTERRUPTING })
    const show = (step) =>
      venue.send('table.cover', { cover: { kind: 'demonstration', step, waitsMs: [] } })
    await show(MIDDLE_STEP)
    await expect(bigScreen(panel)).toContainText(`How to play ${title}`)
    await inspect(panel, `rules-${game}`, { panel: true })
    await audit(panel, `rules-${game}`)

    const steps = everyStep ? await bigScreen(panel).locator('.progress i').count() : 0
    for (let step = 0; step < steps; step += 1) {
      await show(step)
      await inspect(panel, `example-${game}-${step}`, { panel: true, sizes: SIZES.slice(-1) })
    }

    const next = controls(panel).getByRole('button', { name: /^(Our rulings|Next page)/ })
    await expect(next).toBeEnabled()
    for (let page = 1; await next.isEnabled(); page += 1) {
      await next.click()
      await expect(bigScreen(panel)).not.toContainText('How to play')
      await expect(bigScreen(panel)).toContainText(`${page} of `)
      await inspect(panel, `rules-${game}-${page}`, { panel: true })
    }
    if (!everyStep) await audit(panel, 'rulings')
  }
}

test('the first game’s how to play and rulings are legible', ({ venue }) =>
  readRules(venue, GAMES.slice(0, 1), { everyStep: false }))

test('so is every step of every game’s @release', ({ venue }) =>
  readRules(venue, GAMES, { everyStep: true }))
