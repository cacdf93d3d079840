import { CROWD, LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect, turnPagesUntil } from '../../inspect'
import { button, tap } from '../../phone-shell'
import { bigScreen, expect, step } from '../../venue'
import { test } from '../stage'
import { LAPTOP, NARROW, onPhones, tour } from './tour'

const LONGEST = 'Would they wave warmly at a wombat who wandered home midway?'

const mark = (cards) => cards.map((card) => ({ type: 'mark', card, out: true }))
const turn = (cards, text) => [
  ...(text ? [{ type: 'word-question', text }] : []),
  { type: 'answer', yes: cards[0] % 2 === 0 },
  ...mark(cards),
  { type: 'remove' },
  { type: 'reveal' },
]

test('Secret Friend is legible for twelve, and on a small shared display', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'secret-friend')
  const photograph = (name) => inspect(panel, `secret-friend-${name}`, { sizes: [LAPTOP] })
  await start(12, { firstPlayer: 1 })
  await venue.send('table.freeze', { frozen: true })
  await look('picking')
  await step(panel)
  await panel.keyboard.press('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await panel.getByRole('dialog').getByRole('button').nth(6).click()
  await photograph('cover-pick')
  await audit(panel, 'secret-friend-cover')
  await panel.getByRole('button', { name: 'is my secret friend' }).click()
  await look('asking')
  await panel.keyboard.press('l')
  await panel.keyboard.press('o')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(1)
  await photograph('cover-look')
  await panel.keyboard.press('Escape')

  await venue.play({ type: 'word-question', text: LONGEST })
  await look('worded')
  await venue.play({ type: 'answer', yes: true }, ...mark([0, 9, 11]))
  await look('marking')
  await venue.play({ type: 'remove' })
  await venue.send('table.freeze', { frozen: true })
  await look('suspense')
  await venue.play({ type: 'reveal' })
  await look('nine-left')
  await venue.play(...turn([1]))
  await measure('eight-left')
  await venue.play(...[2, 3, 4, 5, 7].flatMap((card) => turn([card], LONGEST)))
  await measure('three-left')
  await venue.play(...turn([6]))
  await look('lost')
  for (let undone = 0; undone < 4; undone += 1) await venue.send('match.undo')
  await venue.play(...turn([8, 10], 'Could they keep a secret?'))
  await look('won')

  await start(2)
  await panel.setViewportSize(NARROW)
  const fact = bigScreen(panel).getByRole('article', { name: 'Noor' }).locator('dd:visible')
  await expect(fact).toHaveCount(1)
  const first = await fact.innerText()
  await turnPagesUntil(panel, async () => expect(await fact.innerText()).not.toBe(first))

  await venue.send('table.freeze', { frozen: true })
  await venue.play({ type: 'pick', card: 11 }, ...turn([0, 1]), ...turn([2, 3]), ...turn([4, 5]))
  await expect(bigScreen(panel)).toContainText('6 left')
  await inspect(panel, 'secret-friend-narrow', { panel: true, sizes: [NARROW] })
})

test('Secret Friend fits a phone', async ({ venue }) => {
  const { phone, as, look } = await onPhones(venue, 'secret-friend', CROWD.slice(0, 4), [
    'Amara',
    LONG,
    'Chen',
    'Wes',
  ])
  await expect(button(phone, 'Pick my secret friend')).toBeVisible()
  await look('picking')
  await venue.play({ type: 'pick', card: 3 }, { type: 'word-question', text: LONGEST })
  await look('answering')
  await tap(phone, 'Look at your friend')
  await expect(phone.getByRole('region', { name: 'Secret' })).toBeVisible()
  await look('own-friend')
  await as(LONG, /ask/i)
  await look('asking')
  await venue.play({ type: 'answer', yes: false }, ...mark([0, 3]))
  await as('Chen', 'Tap who goes')
  await look('marking')
  await venue.play({ type: 'remove' }, { type: 'reveal' })
  await as('Wes', 'Everyone loses')
  await look('lost')
})
