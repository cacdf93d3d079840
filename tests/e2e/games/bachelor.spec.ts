import { settle } from '../inspect'
import { bigScreen, controls, expect, logOf, step, test } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const THREE = ['Amara', 'Ben', 'Chen']
const ROMANCE = /bachelor|suitor|perfect match/i

/** With the deck in order, a seat's first card is three times its number. */
const putForward = (seat) => ({ type: 'put-forward', card: seat * 3 })
const END_PITCH = { type: 'end-pitch' }

test('Bachelor is played for two laps in friendship wording, by keyboard', async ({ venue }) => {
  test.slow()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Bachelor', THREE, async () => {
    await panel.getByLabel('First in the middle').selectOption({ label: 'Amara' })
    await panel.getByLabel('Length').selectOption({ label: '2 laps of the table' })
    await panel.getByLabel('Pitch timer').selectOption({ label: '90 seconds' })
    await panel.getByLabel('Friendship wording').check()
  })
  async function sees(cue) {
    await expect(bigScreen(panel)).toContainText(cue)
    await expect(controls(panel)).toContainText(cue)
    await expect(panel.locator('body')).not.toContainText(ROMANCE)
  }

  for (const [turn, winner] of [1, 2, 1, 1, 0, 1].entries()) {
    const [middle, ...rivals] = [0, 1, 2].map((ahead) => (turn + ahead) % 3)
    await sees(`${THREE[middle]}, you are the Newcomer`)
    await panel.keyboard.press('2')
    for (const seat of rivals) {
      await sees(`${THREE[seat]}, choose a friend`)
      await panel.keyboard.press('3')
      await sees(`${THREE[seat]}, why are these two the best of friends?`)
      await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
      await step(panel)
    }
    await sees(`${THREE[middle]}, pick the best friend`)
    await panel.keyboard.press(String(rivals.indexOf(winner) + 1))
    await sees(`${THREE[winner]} keeps the pair`)
    await step(panel)
  }

  await sees('Ben wins!')
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/New in Town at .*, won by Ben/)
  await expect(stored.locator('td.total')).toHaveText(['8', '2', '2'])
  await expect(stored.getByRole('columnheader', { name: /Round/ })).toHaveCount(6)
})

test('the timer ends a pitch, and waits after an undo until it is run again', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'bachelor', 3, { pitchSeconds: 5 })
  await venue.play({ type: 'introduce', card: 0 }, putForward(1))
  await expect(logOf(panel)).toContainText('Time is up', { timeout: 15_000 })
  await expect(bigScreen(panel)).toContainText('Chen, choose a')
  await panel.keyboard.press('z')
  await expect(bigScreen(panel)).toContainText('Timer paused')
  await panel.keyboard.press('p')
  await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
})

test('every phase of Bachelor is legible for eight', async ({ venue }) => {
  test.slow()
  const { panel, look } = await startCrowded(venue, 'bachelor', 8, { pitchSeconds: 300 })
  await look('introducing')
  await venue.play({ type: 'introduce', card: 0 }, putForward(1))
  await look('first-pitch')
  await venue.play(END_PITCH, ...[2, 3, 4, 5, 6].flatMap((seat) => [putForward(seat), END_PITCH]))
  await look('choosing')
  await venue.play(putForward(7), END_PITCH)
  await look('picking')
  await venue.play({ type: 'pick', card: 3 })
  await venue.set({ theme: 'light' })
  await look('settled')
  await venue.play({ type: 'next-turn' }, { type: 'introduce', card: 4 })
  await venue.play(...Array(7).fill({ type: 'skip-turn' }))
  await look('unmatched')
  await panel.keyboard.press('?')
  await look('how-to-play')
  await panel.keyboard.press('n')
  await look('rulings')
  await panel.keyboard.press('Escape')
  await expect(bigScreen(panel)).toContainText('this time')
  await venue.play({ type: 'end-match' })
  await look('over')
})

test('the suitors are legible at a middling table', async ({ venue }) => {
  const { look } = await startCrowded(venue, 'bachelor', 4, { friendship: true })
  await venue.play({ type: 'introduce', card: 0 })
  await look('four-choosing')
  await venue.play(...[1, 2, 3].flatMap((seat) => [putForward(seat), END_PITCH]))
  await look('four-picking')
})

test('a short name is whole above its waiting place on a small shared display', async ({
  venue,
}) => {
  const { panel } = await startCrowded(venue, 'bachelor', 3, { firstPlayer: 2 })
  await panel.setViewportSize({ width: 1024, height: 768 })
  const name = bigScreen(panel).locator('.caption').getByText('Amara', { exact: true })
  await settle(panel)
  expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0)
})
