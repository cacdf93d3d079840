import { bigScreen, controls, expect, logOf, step, test } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

const THREE = ['Amara', 'Ben', 'Chen']
const ROMANCE = /bachelor|suitor|perfect match/i

/** With the deck in order, a seat's first card is three times its number. */
const putForward = (seat) => ({ type: 'put-forward', card: seat * 3 })

test('Bachelor is played for two laps in friendship wording, by keyboard', async ({ venue }) => {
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
  await expect(stored.locator('thead th').filter({ hasText: 'Round' })).toHaveCount(6)
})

test('the timer ends a pitch, and waits after an undo until it is run again', async ({ venue }) => {
  const panel = await startInOrder(venue, 'bachelor', 3, { pitchSeconds: 5 })
  await venue.play({ type: 'introduce', card: 0 }, putForward(1))
  await expect(logOf(panel)).toContainText('Time is up')
  await expect(bigScreen(panel)).toContainText('Chen, choose a')
  await panel.keyboard.press('z')
  await expect(bigScreen(panel)).toContainText('Timer paused')
  await panel.keyboard.press('p')
  await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
})

test('the rules are shown over a match, and Esc comes back to a turn with no pair', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'bachelor', 3)
  await venue.play({ type: 'introduce', card: 0 }, ...Array(2).fill({ type: 'skip-turn' }))
  await step(panel, '?')
  await expect(bigScreen(panel)).toContainText('How to play Bachelor')
  await step(panel, 'n')
  await expect(bigScreen(panel)).toContainText('Rulings and house rules')
  await step(panel, 'Escape')
  await expect(bigScreen(panel)).toContainText('this time')
})

test('the other suitors turn over one by one before the pair is named', async ({ venue }) => {
  const panel = await startInOrder(venue, 'bachelor', 4)
  const pitches = [1, 2, 3].flatMap((seat) => [putForward(seat), { type: 'end-pitch' }])
  await venue.play({ type: 'introduce', card: 0 }, ...pitches)
  panel.allowMotion()
  await venue.play({ type: 'pick', card: 6 })
  for (const turned of [1, 2, 2]) {
    expect(await bigScreen(panel).locator('.turned').count()).toBe(turned)
    for (const part of [bigScreen(panel), controls(panel)]) {
      expect(await part.innerText()).toContain('Amara picks…')
      expect(await part.innerText()).not.toContain('keeps')
    }
    await venue.pass(500)
  }
  expect(await bigScreen(panel).innerText()).toMatch(/Chen keeps the pair[^]*Chen\s*\+2/)
})
