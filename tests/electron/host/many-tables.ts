import { connect, START_ROUND } from '../client'

export const [PACE, COUNTDOWN] = [2000, 3000]
const SOLIDS = ['tetrahedron', 'cube', 'octahedron']
/** No two in a row match, so every card can be dealt. */
export const NO_CHALLENGES = { decks: [[...SOLIDS, ...SOLIDS, ...SOLIDS]] }

/** "Ann 2", "Bo 2" and so on. */
export const namesAt = (tableId, seats = 3) =>
  ['Ann', 'Bo', 'Cy', 'Di'].slice(0, seats).map((name) => `${name} ${tableId}`)

/** A panel of its own that has opened a table. */
export async function panelAt({ running }, tableId) {
  const panel = await connect(running.refereeUrl)
  await panel.do('table.look', { tableId })
  return panel
}

/** A screen that has been set to a table. */
export async function screenAt({ running, referee }, tableId) {
  const screenId = `at-${tableId}`
  const screen = await connect(`${running.screenUrl}&screen=${screenId}`)
  await referee.do('screen.show', { screenId, showing: { kind: 'table', tableId } })
  return screen.caughtUp()
}

/** Deals a match to a table's own players, and gives a panel that has it open. */
export async function dealAt({ running }, tableId, fields = {}) {
  const panel = await connect(running.refereeUrl)
  const players = namesAt(tableId)
  await panel.do('match.start', { game: 'call-me', players, tableId, ...fields })
  return panel
}

/** A panel for each of so many tables, at which Call Me is about to deal itself. */
export async function autoDealingAt(room, count) {
  await room.referee.do('settings.change', { settings: { playingToo: true, paceMs: PACE } })
  const panels = []
  for (let tableId = 1; tableId <= count; tableId += 1) {
    const panel = await dealAt(room, tableId, { options: NO_CHALLENGES })
    await panel.play(START_ROUND, { type: 'hide-names' })
    panels.push(panel)
  }
  await room.referee.do('table.look', { tableId: null })
  return panels
}

/** How many cards each panel's table is dealt in that time. */
export async function cardsDealtIn(room, panels, ms) {
  const left = () =>
    Promise.all(panels.map(async (panel) => (await panel.caughtUp()).phase.cardsLeft))
  const before = await left()
  await room.pass(ms)
  return (await left()).map((cards, at) => before[at] - cards)
}

/** The names at each table that is taken, by its number. */
export async function whoIsWhere({ referee }) {
  const { sittings } = await referee.caughtUp()
  return Object.fromEntries(
    sittings.map(({ tableId, players }) => [tableId, players.map(({ name }) => name)]),
  )
}
