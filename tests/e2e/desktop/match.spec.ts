import { expect } from '@playwright/test'
import { INTERRUPTING } from '../../electron/page-end'
import { command, rows, test } from './app'
import { cardsOn, deal, PLAYERS, startRound, storedMoves } from './table'

/** Blockers are numbered from 0 as they are started. */
function blockersHeld(app) {
  return app.evaluate(({ powerSaveBlocker }) => {
    return [...Array(50).keys()].filter((id) => powerSaveBlocker.isStarted(id)).length
  })
}

test('a dealt card is in SQLite and on the table after a restart, and people have portraits', async ({
  folder,
  launch,
}) => {
  const first = await launch()
  await startRound(first.panel)
  await deal(first.panel, folder)
  expect(storedMoves(folder)).toEqual(['start-round', 'deal'])
  const seated = 'SELECT name FROM seats JOIN players ON id = player_id ORDER BY seat'
  expect(rows(folder, seated).map(({ name }) => name)).toEqual(PLAYERS)
  await expect.poll(() => cardsOn(first.panel)).toHaveLength(1)
  const dealt = await cardsOn(first.panel)
  await first.app.close()
  expect(await first.exited).toEqual([0, null])

  const { app, panel } = await launch()
  await expect.poll(() => cardsOn(panel)).toEqual(dealt)
  expect(await blockersHeld(app)).toBe(1)

  await command(panel, {
    type: 'match.start',
    game: 'three-three',
    players: PLAYERS,
    ...INTERRUPTING,
  })
  const drawn = () =>
    panel
      .locator('.person img')
      .evaluateAll((all) => all.filter((img) => img.naturalWidth > 0).length)
  await expect.poll(drawn).toBe(6)
})

test('the display stays awake only during an unfinished match or for a scene @release', async ({
  folder,
  launch,
}) => {
  const { app, panel } = await launch()
  const held = () => blockersHeld(app)
  expect(await held()).toBe(0)

  const options = { scenario: { kind: 'rounds', rounds: 1 } }
  await command(panel, { type: 'match.start', game: 'call-me', players: ['A', 'B'], options })
  await expect.poll(held).toBe(1)

  const [{ id: matchId }] = rows(folder, 'SELECT id FROM matches')
  const moves = [
    { type: 'start-round', category: 'Fruit', words: 1, realCards: true },
    { type: 'count-cards', cards: [30, 10], keys: [0, 0] },
  ]
  for (const [revision, move] of moves.entries()) {
    await command(panel, { type: 'match.move', matchId, revision, move })
  }
  await expect.poll(held).toBe(0)

  await command(panel, { type: 'match.undo', matchId, revision: moves.length })
  await expect.poll(held).toBe(1)
  const [{ id: sittingId }] = rows(folder, 'SELECT id FROM sittings')
  await command(panel, { type: 'sitting.end', sittingId })
  await expect.poll(held).toBe(0)

  await panel.getByRole('button', { name: /This display/ }).click()
  await panel.keyboard.press('a')
  await expect.poll(held).toBe(1)
})
