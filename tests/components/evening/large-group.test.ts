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
