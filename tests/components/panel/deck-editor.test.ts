import { goTo } from '../../pages'
import { expect, test, typeLines } from '../venue'

/** Longer than the editor waits before it saves what was typed. */
const SAVED_MS = 1000

async function openDecks(venue) {
  const panel = await venue.openPanel()
  await goTo(panel, 'Decks')
  return panel
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const field = (page, name) => page.getByRole('textbox', { name, exact: true })

test('a deck is typed in by keyboard, loses nothing on the way, and is played', async ({
  venue,
}) => {
  const panel = await openDecks(venue)
  await press(panel, 'New deck')
  await field(panel, 'Deck’s name').fill('Team')
  for (const label of ['Film', 'Food', 'Hobby']) await press(panel, `Remove ${label}`)
  await panel.keyboard.press('Control+Enter')
  await expect(field(panel, 'Name')).toBeFocused()
  const deckId = JSON.parse(panel.window.sessionStorage.getItem('open-deck')).value
  const read = () => venue.send('deck.read', { deckId })
  const cards = async () => (await read()).cards.map(({ name, facts }) => [name, ...facts].join())

  await typeLines(panel, ['Ada', 'Nurse', 'Leeds', 'Bo', 'Vet', 'Hull', 'Cy'])
  await panel.keyboard.insertText('Tram ')
  await venue.pass(SAVED_MS)
  expect(await cards()).toContain('Cy,Tram,')
  await venue.send('card.save', { deckId, name: 'Guest', facts: ['Cook', ''] })
  await expect(panel.getByRole('heading', { name: '4 cards' })).toBeVisible()
  await panel.keyboard.insertText('driver')
  await expect(field(panel, 'Job')).toHaveValue('Tram driver')
  await panel.keyboard.press('Control+Enter')
  await expect(field(panel, 'Name')).toHaveValue('')

  // A card with no name yet outlasts another page, a reload and a new label.
  await field(panel, 'Home').fill('York')
  await goTo(panel, 'People')
  await panel.reload()
  await goTo(panel, 'Decks')
  await press(panel, 'Name and labels…')
  await field(panel, 'Label 2').fill('Town')
  await press(panel, 'Move Town up')
  await press(panel, /^Save Ctrl/)
  await expect(field(panel, 'Town')).toHaveValue('York')
  await field(panel, 'Name').fill('Di')
  await venue.pass(SAVED_MS)
  expect((await cards()).sort()).toEqual([
    'Ada,Leeds,Nurse',
    'Bo,Hull,Vet',
    'Cy,,Tram driver',
    'Di,York,',
    'Guest,,Cook',
  ])

  // Removing facts or a card asks first.
  await press(panel, 'Name and labels…')
  await press(panel, 'Remove Town')
  await press(panel, /^Save Ctrl/)
  await expect(panel.getByRole('dialog')).toContainText('Town, from 3 cards')
  expect((await read()).labels).toEqual(['Town', 'Job'])
  await press(panel, 'Remove them')
  await press(panel, 'Guest')
  await press(panel, 'Delete card')
  await panel
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click()
  expect(await cards()).toEqual(['Ada,Nurse', 'Bo,Vet', 'Cy,Tram driver', 'Di,'])

  await press(panel, 'Play with this deck')
  await expect(panel.getByLabel('Player’s name')).toBeFocused()
  await typeLines(panel, ['Amara', 'Ben'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('article', { name: 'Cy' })).toBeVisible()
})
