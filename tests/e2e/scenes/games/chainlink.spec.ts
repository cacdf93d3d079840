import { LONG, nameOn } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { tap } from '../../phone-shell'
import { bigScreen, controls, expect, step } from '../../venue'
import { test } from '../stage'
import { LAPTOP, onPhones, press, tour } from './tour'

const PASS = { type: 'pass' }
const claim = (places, chain, side) => ({
  type: 'claim',
  places,
  onto: side ? { chain, side } : null,
})
const linked = (text, ...claimed) => [
  claim(...claimed),
  { type: 'word-link', text },
  { type: 'accept' },
]

test('Chainlink is legible for six, with long rows and with closed hands', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'chainlink')
  await start(6, { lastLap: true, turnSeconds: 600 })
  await look('first')
  await venue.play(...linked('Live in a capital', [0, 1, 2]), claim([3, 0], 0, 'right'))
  await look('claimed')

  await venue.play({ type: 'word-link', text: 'Like pizza' })
  await panel.emulateMedia({ reducedMotion: 'no-preference' })
  await venue.play({ type: 'accept' })
  const theft = bigScreen(panel).getByRole('alert')
  await expect(theft).toContainText(new RegExp(`Amara.*${LONG}.*Stolen`))
  await expect(theft).toBeHidden()
  await panel.emulateMedia({ reducedMotion: 'reduce' })

  await venue.play(...linked('Over 40', [0, 1]), ...linked('Animals', [0], 0, 'left'))
  await venue.play(...linked('Jazz', [0, 1]), PASS, ...linked('Both work outdoors', [0, 1]))
  await inspect(panel, 'chainlink-sizes', { panel: true })
  await look('four-chains')
  await panel.keyboard.press('2')
  await step(panel)
  await expect(controls(panel)).toContainText('Which end')
  await look('which-end')
  await venue.play(...linked('Cartoons', [0], 0, 'left'), ...linked('Noodles', [0, 1]))
  await venue.play(
    ...linked('Everybody here is afraid of something that is quite harmless', [0], 0, 'right'),
  )
  await venue.play(...linked('Chess', [0, 1]))
  await measure('six-chains')
  await venue.play(PASS, ...linked('Tea', [0, 1]))
  await look('last-lap')
  await venue.play(...Array(5).fill(PASS))
  await expect(bigScreen(panel)).toContainText('wins!')
  await look('over')

  await start(6, { openHands: false })
  await look('closed')
  await step(panel)
  await expect(panel.getByRole('dialog')).toContainText('look away')
  await audit(panel, 'look-away')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await audit(panel, 'chainlink-cover')
  await press(panel, '3', '1')
  await panel.keyboard.up('Space')
  await press(panel, 'Escape')
  await expect(controls(panel)).toContainText('Card 3 → Card 1')
  await inspect(panel, 'chainlink-closed-picked', { panel: true })
})

test('Chainlink is legible for two, with a large hand and nine chains @release', async ({
  venue,
}) => {
  const { start, look, measure } = await tour(venue, 'chainlink')
  await start(2)
  await venue.play(...Array(18).fill(PASS))
  await look('large-hand')
  await venue.play(
    ...Array(9)
      .fill([claim([0, 1]), { type: 'accept' }])
      .flat(),
  )
  await measure('nine-chains')
})

test('Chainlink fits a phone', async ({ venue }) => {
  const panel = await venue.openPanel()
  const players = ['Amara', 'Ben']
  const options = { openHands: false, turnSeconds: 120 }
  const { phone, as, look } = await onPhones(venue, 'chainlink', players, players, options)
  await tap(phone, nameOn(2), 'Pick this', nameOn(0), 'Pick this too')
  await look('start')
  await tap(phone, 'Start a chain')
  await phone.getByLabel('Say it aloud').fill('Cooks')
  await tap(phone, 'Send the link')
  await expect(controls(panel)).toContainText('“Cooks”')
  await look('link')
  await inspect(panel, 'chainlink-phones-judging', { panel: true, sizes: [LAPTOP] })

  await venue.play({ type: 'accept' })
  await as('Ben', 'Your turn')
  await tap(phone, `2 ${nameOn(0)}`)
  await expect(phone.getByText('ends Amara’s chain')).toBeVisible()
  await look('steal')
  await venue.play(claim([0], 0, 'right'), { type: 'accept' })
  await as('Amara', 'Your turn')
  await tap(phone, 'Chains')
  await expect(phone.getByRole('group', { name: 'Ben’s chain of 3' })).toBeVisible()
  await look('chains')
})
