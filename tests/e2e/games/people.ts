import { audit } from '../audit'
import { inspect, LONG } from '../inspect'
import { controls, expect, typeLines } from '../venue'

const CROWD = [
  'Amara',
  LONG,
  'Chen',
  'Dita',
  '李小龙',
  'Farah',
  'Zoë 🦊',
  'Eli',
  'Gus',
  'Hana',
  'Ivo',
  'Jo',
]
const PROJECTOR = [{ width: 1280, height: 720 }]

/** Starts a match as a host would, on Tonight. `setUp` may change the switches first. */
export async function startFromPicker(panel, title, players, setUp = () => {}) {
  await typeLines(panel, players)
  await panel.getByRole('radio', { name: title, exact: true }).check()
  await setUp()
  await panel.keyboard.press('Control+Enter')
  await expect(controls(panel)).toBeVisible()
}

/** The finished match's entry in History. */
export async function inHistory(panel) {
  await controls(panel).getByRole('button', { name: 'History' }).click()
  return panel.getByRole('article').first()
}

/**
 * Starts a large table with seat 0 first and the deck in order from card 0. `look` checks a phase
 * beside the panel and on a projector of its own, at 1280x720.
 */
export async function startCrowded(venue, game, seats, options = {}) {
  const panel = await venue.openPanel()
  const order = Array.from({ length: 100 }, (_, card) => card)
  const players = CROWD.slice(0, seats)
  await venue.send('match.start', { game, players, options: { firstPlayer: 0, order, ...options } })
  await expect(controls(panel)).toBeVisible()

  async function look(phase) {
    await expect(controls(panel)).toContainText('no projector')
    await inspect(panel, `${game}-${phase}-shared`, { panel: true, sizes: PROJECTOR })
    await audit(panel, `${game}-${phase}`)
    const screen = await venue.openScreen()
    await inspect(screen, `${game}-${phase}-screen`, { panel: false, sizes: PROJECTOR })
    await screen.close()
    await expect(controls(panel)).toContainText('no projector')
  }
  return { panel, look }
}
