import { goTo } from '../../pages'
import { bigScreen, expect, step, test } from '../venue'

const FIRST_NAMES = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jun Kemi Luis Mira Noor'.split(' ')

test('a deck of real people, chosen beside the teams, brings its gentler wording', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: [] })
  await venue.send('card.save', { deckId, name: 'Quentina', facts: [] })
  await venue.send('session.check-in-all', { names: FIRST_NAMES })
  await venue.send('order.add', { step: { kind: 'game', game: 'bachelor' } })
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Start: Bachelor' }).click()
  await panel.getByRole('dialog').getByLabel('Deck in play').selectOption(deckId)
  await panel.getByRole('button', { name: 'Start with these teams' }).click()
  await expect(panel.getByRole('button', { name: 'On with the game' })).toBeVisible()
  await step(panel)
  await expect(bigScreen(panel)).toContainText('you are the Newcomer')
})

test('teams are named in the dialog, at the table and in History, which lists their members', async ({
  venue,
}) => {
  await venue.send('session.check-in-all', { names: FIRST_NAMES })
  await venue.send('order.add', { step: { kind: 'game', game: 'three-three' } })
  const panel = await venue.openPanel()
  await step(panel, 'g')
  await panel.getByLabel('Name of Red team').fill('Quizzards')
  await panel.getByRole('button', { name: 'Start with these teams' }).click()
  await expect(bigScreen(panel)).toContainText('Quizzards')
  await step(panel, 'r')
  await panel.getByLabel('Name of Blue team').fill('Dice Girls')
  await step(panel, 'Enter')
  await expect(bigScreen(panel)).toContainText('Dice Girls')

  const { lineup } = await venue.view('match')
  await venue.play({ type: 'end-match' })
  await goTo(panel, 'History')
  await panel.getByRole('button', { name: 'Rename teams' }).click()
  await panel.getByLabel('Name of Green team').fill('Owls')
  await step(panel, 'Enter')
  const row = panel.locator('tbody th').filter({ hasText: 'Owls' })
  for (const name of lineup.teams[2]) await expect(row).toContainText(name)
})

test('a round of Seat everyone is dealt at all its tables from Tonight', async ({ venue }) => {
  await venue.send('session.check-in-all', { names: FIRST_NAMES })
  await venue.send('seating.draw', { round: 1, size: 5, game: 'dream' })
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Deal Dream at all 3 tables' }).click()
  await step(panel, 'Control+Enter')
  await expect(panel.getByRole('button', { name: /^Referee/ })).toHaveCount(3)
  await expect(panel.getByRole('button', { name: 'Deal Dream' })).toBeHidden()
})
