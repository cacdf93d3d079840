import { audit } from '../audit'
import { inspect, SIZES } from '../inspect'
import { bigScreen, controls, expect, FOUR, step } from '../venue'
import { test } from './stage'

const FOURTEEN = [...FOUR, ...'Eli Fatima Gus Hana Ivo Jun Kofi Lena Mateo Noor'.split(' ')]
const ON_A_LAPTOP = { panel: true, sizes: SIZES.slice(1) }

const button = (page, name) => page.getByRole('button', { name })
const upNext = (page) => page.getByRole('region', { name: 'Up next' })

/** The Keeper's friend is the first card, and one question removes all the others. */
async function winSecretFriend(panel) {
  await step(panel, 'g')
  await button(panel, 'Start with these teams').click()
  await expect(button(panel, 'On with the game')).toBeVisible()
  await step(panel)
  await step(panel)
  await expect(panel.getByRole('dialog')).toBeVisible()
  await step(panel)
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await step(panel, '1')
  await step(panel)
  await expect(controls(panel)).toContainText('answer?')
  await step(panel, 'a')
  await expect(controls(panel)).toContainText('Mark who goes')
  await panel.keyboard.type('234567890-=')
  await expect(controls(panel)).toContainText('Remove 11 cards')
  await step(panel)
  await expect(bigScreen(panel)).toContainText('Everyone wins!')
}

test('the icebreaker’s scenes fit one laptop', async ({ venue }) => {
  await venue.send('order.use', { templateId: 'icebreaker' })
  const panel = await venue.openPanel()
  await venue.send('session.check-in-all', { names: FOURTEEN })
  await expect(upNext(panel)).toContainText('Say hello')
  await audit(panel, 'order-icebreaker')

  await step(panel, 'g')
  await expect(panel.getByRole('timer')).toBeVisible()
  await inspect(panel, 'order-hello', ON_A_LAPTOP)
  await step(panel, 'Escape')
  await winSecretFriend(panel)
  await expect(button(panel, 'Start: Luncheon')).toBeVisible()
  await inspect(panel, 'order-between', ON_A_LAPTOP)

  const { slots } = await venue.view('order')
  await venue.send('order.skip', { stepId: slots.at(-1).id })
  await button(panel, 'End the evening').click()
  await expect(bigScreen(panel)).toContainText(`Thank you for playing${FOURTEEN.join('')}`)
  await audit(panel, 'order-ended')
})

test('axe finds no fault in checking in a deck’s people, or after their tables', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'Team', labels: ['Job'] })
  for (const name of ['Ana Souza', 'Bo', 'Cy']) {
    await venue.send('card.save', { deckId, name, facts: ['Falconer'] })
  }
  await venue.send('session.check-in', { name: 'Ana' })
  await venue.send('order.add', { step: { kind: 'game', game: 'domino', split: 'tables' } })
  await venue.send('order.add', { step: { kind: 'break', minutes: 1 } })
  const panel = await venue.openPanel()
  await button(panel, 'Everybody on the deck').click()
  await expect(panel.getByRole('dialog')).toContainText('Ana Souza')
  await audit(panel, 'order-same-person')
  await button(panel, 'No, two people').click()
  await expect(panel.getByText(/^4 here/)).toBeVisible()

  await step(panel, 'g')
  await button(panel, 'Only seat them').click()
  await expect(upNext(panel)).toContainText('Now: Domino')
  const players = await venue.view('players')
  const lines = players.map(({ name }, index) => ({ players: [name], place: index + 1 }))
  await venue.send('result.enter', { sheet: { game: 'Domino', decidedBy: 'places', lines } })
  await expect(button(upNext(panel), 'Start: Break')).toBeVisible()
  await audit(panel, 'order-after-tables')
})
