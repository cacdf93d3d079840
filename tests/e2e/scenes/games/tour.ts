import { INTERRUPTING } from '../../../electron/page-end'
import { CROWD, IN_ORDER } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { fits, tap, titled } from '../../phone-shell'
import { bigScreen, controls } from '../../venue'

export const LAPTOP = { width: 1280, height: 720 }
export const NARROW = { width: 1024, height: 768 }

export async function press(panel, ...keys) {
  for (const key of keys) await panel.keyboard.press(key)
}

/** Opens the panel for a tour of one game's scenes. */
export async function tour(venue, game) {
  const panel = await venue.openPanel()

  /** Starts a match with seat 0 first and the deck in order. */
  async function start(seats, options = {}) {
    const players = CROWD.slice(0, seats)
    await venue.send('match.start', {
      game,
      players,
      options: { ...IN_ORDER, ...options },
      ...INTERRUPTING,
    })
    await venue.caughtUp()
    await bigScreen(panel).locator('.people-scene').waitFor()
    await controls(panel).getByText('Adjust').first().waitFor()
  }

  /** Legibility alone, beside the panel and on a projector: for a known scene with more or less in it. */
  async function measure(scene) {
    await inspect(panel, `${game}-${scene}-shared`, { panel: true, sizes: [LAPTOP] })
    const screen = await venue.openScreen()
    await bigScreen(screen).locator('h1, h2').first().waitFor()
    await inspect(screen, `${game}-${scene}-screen`, { sizes: [LAPTOP] })
    await venue.closeScreen()
  }

  async function look(scene) {
    await measure(scene)
    await audit(panel, `${game}-${scene}`)
  }

  return { panel, start, look, measure }
}

/** Starts a match in which `guests` have phones. `as` hands the phone to one, who is to see `title`. */
export async function onPhones(venue, game, players, guests, options = {}) {
  const joined = new Map()
  for (const name of guests) joined.set(name, await venue.join(name))
  await venue.send('match.start', {
    game,
    players,
    options: { ...IN_ORDER, ...options },
    ...INTERRUPTING,
  })
  const phone = await venue.openPhone(joined.get(guests[0]))

  async function as(name, title) {
    await venue.openPhone(joined.get(name))
    if (!players.includes(name)) await tap(phone, 'Game')
    await titled(phone, title)
  }

  return { phone, as, look: (scene) => fits(phone, `${game}-${scene}`) }
}
