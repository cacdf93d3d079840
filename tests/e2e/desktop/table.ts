import { expect } from '@playwright/test'
import { guardIsDown } from '../pacing'
import { command, rows } from './app'

export const PLAYERS = ['Ada', 'Björn', '千代', '<b>Dee</b>']

export const cardsOn = (page) =>
  page.locator('.seat-stack img').evaluateAll((cards) => cards.map(({ alt }) => alt))

export const storedMoves = (folder) =>
  rows(folder, 'SELECT kind, move FROM moves ORDER BY revision').map(({ kind, move }) =>
    move ? JSON.parse(move).type : kind,
  )

/** From a new data folder to the point where Space deals, by keyboard alone. */
export async function startRound(panel) {
  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  for (const name of PLAYERS) {
    await panel.keyboard.type(name)
    await panel.keyboard.press('Enter')
  }
  await panel.keyboard.press('Control+Enter')
  await skipNames(panel)
}

/** The same with a stacked deck, since an action card would change what the keys do. */
export async function startRoundOf(panel, deck) {
  const options = { decks: [deck] }
  await command(panel, { type: 'match.start', game: 'call-me', players: PLAYERS, options })
  await skipNames(panel)
}

async function skipNames(panel) {
  await expect(panel.getByLabel('Category', { exact: true })).toBeFocused()
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('button', { name: /Deal/ })).toBeVisible()
  await guardIsDown(panel)
}

const pressSpace = (panel) => guardIsDown(panel).then(() => panel.keyboard.press('Space'))

export async function deal(panel, folder, press = () => pressSpace(panel)) {
  const deals = () => storedMoves(folder).filter((move) => move === 'deal').length
  const before = deals()
  await press()
  await expect.poll(deals).toBe(before + 1)
}
