import { audit } from '../audit'
import { heard, listen } from '../tones'
import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const SIX_TICKS = Array(6).fill(880)
const FANFARE = [523, 659, 784, 1047, 784, 1047]

test('3:3 is played to the end by keyboard, and played again', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, '3:3', FOUR)
  await listen(screen)

  for (let point = 0; point < 16; point += 1) {
    await expect(controls(panel)).toContainText('Who shouted')
    await panel.keyboard.press(point < 10 ? '2' : '3')
    await expect(controls(panel)).toContainText('Who says yes?')
    for (const key of '135') await panel.keyboard.press(key)
    await expect(controls(panel)).toContainText('3 yes, 3 no')
    if (point === 15) await screen.emulateMedia({ reducedMotion: 'no-preference' })
    await step(panel)
    await expect(logOf(panel).getByText('Three and three').first()).toBeVisible()
    if (point === 15) break
    await expect(controls(panel)).toContainText('Lay out the next six')
    await step(panel)
  }

  await expect(bigScreen(screen)).toContainText('Ben wins!')
  expect((await heard(screen)).slice(-12)).toEqual([...SIX_TICKS, ...FANFARE])
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/3:3 at .*, won by Ben/)
  await expect(stored.locator('td.total')).toHaveText(['10', '6', '0', '0'])

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(bigScreen(screen)).toContainText('15 cards left')
})

test('every phase of 3:3 is legible for ten', async ({ venue }) => {
  const { panel, look } = await startCrowded(venue, 'three-three', 10, { invalidSitsOut: true })
  await look('open')
  const race = (...times) => ({
    type: 'race',
    taps: times.map((ms, seat) => ({ seat, ms, errorMs: 12, choice: null })),
  })
  await venue.play(race(...Array.from({ length: 10 }, (_, seat) => 12_400 + seat)))
  await look('all-level')
  await venue.play({ type: 'skip-turn' }, race(2412, 2405))
  await look('close')
  await venue.play({ type: 'skip-turn' }, race(2512, 2405))
  await look('buzzed')
  await venue.play({ type: 'skip-turn' })
  await venue.play({ type: 'ask', seat: 9 }, { type: 'reject' })
  await look('invalid')
  await venue.play(
    { type: 'ask', seat: 1 },
    ...[0, 1, 3].map((card) => ({ type: 'mark', card, yes: true })),
  )
  await expect(controls(panel)).toContainText('3 yes')
  await panel.keyboard.press('t')
  await typeLines(panel, ['Is your home in Europe?'])
  await expect(bigScreen(panel)).toContainText('“Is your home in Europe?” asks')
  await look('asking')
  await venue.play({ type: 'check' })
  await look('drawn')
  await venue.play({ type: 'end-match' })
  await look('over')
})

test('the referee enlarges a card, shows one fact, withdraws a card and adjusts a score', async ({
  venue,
}) => {
  const { panel, look } = await startCrowded(venue, 'three-three', 3)
  const cards = bigScreen(panel).getByRole('article')
  const first = await cards.first().getAttribute('aria-label')
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key)
  }

  await press('e', '1')
  await expect(cards).toHaveText([new RegExp(first)])
  await look('enlarged')
  await press('Escape')
  await expect(cards).toHaveCount(6)

  await press('f', '2')
  await expect(cards.first()).toContainText('Beekeeper')
  await expect(cards.first()).not.toContainText('Amsterdam')
  await look('one-fact')

  await press('w', '1')
  await expect(logOf(panel)).toContainText('swapped for a spare')
  await expect(panel.locator('body')).not.toContainText(first)
  await panel.reload()
  await expect(cards).toHaveCount(6)
  await expect(panel.locator('body')).not.toContainText(first)

  await press('j', '3')
  await audit(panel, 'adjusting')
  await typeLines(panel, ['-2', 'Peeked at a phone'])
  await expect(logOf(panel)).toContainText('Chen loses 2 points: Peeked at a phone')
  await expect(bigScreen(panel).getByRole('list', { name: 'Scores' })).toContainText('Chen−2')
  await press('z', 'z')
  await expect(cards.first()).toContainText(first)
})
