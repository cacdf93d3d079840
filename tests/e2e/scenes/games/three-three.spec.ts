import { audit } from '../../audit'
import { bigScreen, controls, expect, logOf, typeLines } from '../../venue'
import { test } from '../stage'
import { press, tour } from './tour'

test('3:3 is legible for ten, and with the referee’s tools', async ({ venue }) => {
  const { panel, start, look } = await tour(venue, 'three-three')
  await start(10, { invalidSitsOut: true })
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

  await start(3)
  const cards = bigScreen(panel).getByRole('article')
  await press(panel, 'e', '1')
  await expect(cards).toHaveText([/Noor/])
  await look('enlarged')
  await press(panel, 'Escape')
  await expect(cards).toHaveCount(6)
  await press(panel, 'f', '2')
  await expect(cards.first()).not.toContainText('Amsterdam')
  await look('one-fact')
  await press(panel, 'j', '3')
  await audit(panel, 'adjusting')
  await typeLines(panel, ['-2', 'Peeked at a phone'])
  await expect(logOf(panel)).toContainText('Chen loses 2 points')
})
