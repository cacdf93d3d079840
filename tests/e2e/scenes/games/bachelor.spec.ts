import { CROWD, LONG, nameOn } from '../../../fixtures/people'
import { settle } from '../../inspect'
import { tap, titled } from '../../phone-shell'
import { bigScreen, expect } from '../../venue'
import { test } from '../stage'
import { NARROW, onPhones, press, tour } from './tour'

/** With the deck in order, a seat's first card is three times its number. */
const putForward = (seat) => ({ type: 'put-forward', card: seat * 3 })
const END_PITCH = { type: 'end-pitch' }

test('Bachelor is legible for eight, four and three', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'bachelor')
  await start(8, { pitchSeconds: 300 })
  await look('introducing')
  await venue.play({ type: 'introduce', card: 0 }, putForward(1))
  await look('first-pitch')
  await venue.play(END_PITCH, ...[2, 3, 4, 5, 6].flatMap((seat) => [putForward(seat), END_PITCH]))
  await look('choosing')
  await venue.play(putForward(7), END_PITCH)
  await look('picking')
  await venue.play({ type: 'pick', card: 3 })
  await look('settled')
  await venue.play(
    { type: 'next-turn' },
    { type: 'introduce', card: 4 },
    ...Array(7).fill({ type: 'skip-turn' }),
  )
  await look('unmatched')
  await press(panel, '?')
  await expect(bigScreen(panel)).toContainText('How to play')
  await look('how-to-play')
  await press(panel, 'n')
  await expect(bigScreen(panel)).toContainText('1 of 1')
  await look('rulings')
  await press(panel, 'Escape')
  await expect(bigScreen(panel)).toContainText('this time')
  await venue.play({ type: 'end-match' })
  await look('over')

  await start(4, { friendship: true })
  await venue.play({ type: 'introduce', card: 0 })
  await measure('four-choosing')
  await venue.play(...[1, 2, 3].flatMap((seat) => [putForward(seat), END_PITCH]))
  await measure('four-picking')

  await start(3, { firstPlayer: 2 })
  await panel.setViewportSize(NARROW)
  await settle(panel)
  const name = bigScreen(panel).locator('.caption').getByText('Amara', { exact: true })
  expect(await name.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0)
})

test('Bachelor fits a phone', async ({ venue }) => {
  const options = { friendship: true, pitchSeconds: 60 }
  const { phone, as, look } = await onPhones(
    venue,
    'bachelor',
    CROWD.slice(0, 3),
    [LONG, 'Amara'],
    options,
  )
  await expect(phone.getByRole('article')).toHaveCount(6)
  await look('waiting')
  await venue.play({ type: 'introduce', card: 1 })
  await titled(phone, 'Choose a friend for')
  await look('choosing')
  await tap(phone, nameOn(3), `Put forward ${nameOn(3)}`)
  await expect(phone.getByRole('timer')).toBeVisible()
  await look('pitch')
  await venue.play(END_PITCH, putForward(2), END_PITCH)
  await as('Amara', /pick/i)
  await look('picking')
  await venue.play({ type: 'pick', card: 3 })
  await as(LONG, 'You keep the pair')
  await look('settled')
})
