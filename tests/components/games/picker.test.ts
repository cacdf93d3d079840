import { bigScreen, controls, expect, FOUR, test, typeLines } from '../venue'

const tileOf = (panel, name) =>
  panel.locator('label').filter({ has: panel.getByRole('radio', { name, exact: true }) })

test('the picker gives each game’s cover, range and length, says which suit the table, and pitches the chosen one', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await typeLines(panel, [...FOUR, 'Eli', 'Farah', 'Gus'])
  // Our ten, and a game from the shelf.
  await expect(panel.getByRole('group', { name: 'Game' }).getByRole('radio')).toHaveCount(11)
  await expect(tileOf(panel, '3:3')).toHaveText(/2–10 players · \d+ min/)
  await expect(tileOf(panel, '3:3').locator('img')).toHaveAttribute('src', /cover-.+\.svg$/)
  await expect(tileOf(panel, 'Domino')).toContainText('2–6 players · in teams')

  await panel.getByRole('radio', { name: 'Domino' }).check()
  await expect(panel.getByText('Empty your hand by finding')).toBeVisible()
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog', { name: 'Domino for 7 people' })).toBeVisible()
})

test('a deck is chosen at set-up, which says what it is enough for and words Bachelor gently', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'Our team', labels: ['Job'] })
  for (const name of 'ABCDEFGHIJKL')
    await venue.send('card.save', { deckId, name, facts: ['Baker'] })
  const panel = await venue.openPanel()
  await typeLines(panel, FOUR)
  await panel.getByRole('radio', { name: 'Bachelor' }).check()
  const friendship = panel.getByLabel('Friendship wording')
  await expect(friendship).not.toBeChecked()
  await panel.getByLabel('Deck in play').selectOption(deckId)
  await expect(friendship).toBeChecked()
  await expect(panel.getByText('Bachelor needs 20 cards')).toHaveText(
    /8 built-in people top it up. With 4 players it is large enough for Secret Friend, Luncheon and Codemaster/,
  )

  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(panel)).toContainText('you are the Newcomer')
  await controls(panel).getByRole('button', { name: 'How to play' }).click()
  await expect(bigScreen(panel)).toContainText('How to play New in Town')
})
