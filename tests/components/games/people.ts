import { INTERRUPTING } from '../../electron/client'
import { CROWD, IN_ORDER } from '../../fixtures/people'
import { goTo } from '../../pages'
import { controls, expect, typeLines } from '../venue'

/** Starts a match as a host would, on Tonight. `setUp` may change the switches first. */
export async function startFromPicker(panel, title, players, setUp = () => {}) {
  await typeLines(panel, players)
  await panel.getByRole('radio', { name: title, exact: true }).check()
  await setUp()
  await panel.keyboard.press('Control+Enter')
  await expect(controls(panel)).toBeVisible()
}

/** Opens the panel, and starts a match with seat 0 first and the deck in order. */
export async function startInOrder(venue, game, seats, options = {}) {
  const panel = await venue.openPanel()
  const players = CROWD.slice(0, seats)
  await venue.send('match.start', {
    game,
    players,
    options: { ...IN_ORDER, ...options },
    ...INTERRUPTING,
  })
  return panel
}

/** The finished match's entry in History. */
export async function inHistory(panel) {
  await goTo(panel, 'History')
  return panel.getByRole('article').first()
}
