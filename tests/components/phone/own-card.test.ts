import { goTo } from '../../pages'
import { LONG } from '../../fixtures/people'
import { bigScreen, expect, FOUR, test } from '../venue'
import { button, heading } from './touch'

const LABELS = ['Job', 'Home town', 'Nobody would guess that']
const toReview = (panel) => panel.getByRole('button', { name: /Review 1 card/ })
const dialog = (page) => page.getByRole('dialog')

async function send(phone) {
  await button(phone, 'Next').tap()
  await button(phone, 'Send it').tap()
  await expect(heading(phone, 'Sent to the host')).toBeVisible()
}

async function decide(panel, label, key) {
  await expect(dialog(panel).getByRole('button', { name: label })).toBeEnabled()
  await panel.keyboard.press(key)
}

test('a guest’s card arrives from a phone, is played with, and is withdrawn', async ({
  venue,
  phones,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: LABELS })
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const phone = await phones.join('Quentina')
  await goTo(panel, 'Decks')
  await button(panel, 'Edit').click()
  await button(panel, 'Ask guests for their cards').click()
  await expect(heading(phone, 'Be in the game')).toBeVisible()

  await button(phone, 'Make my card').tap()
  await phone.getByLabel('Job').fill('Beekeeper')
  await phone.reload()
  await expect(phone.getByLabel('Job')).toHaveValue('Beekeeper')
  await button(phone, 'Next').tap()
  await expect(phone.getByText('shown on other guests’ phones')).toBeVisible()
  await button(phone, 'Send it').tap()
  await expect(heading(phone, 'Sent to the host')).toBeVisible()
  await expect(toReview(panel)).toBeVisible()

  await goTo(panel, 'History')
  await panel.keyboard.press('q')
  await expect(dialog(panel).getByRole('article', { name: 'Quentina' }).first()).toBeVisible()
  await decide(panel, 'Decline', 'd')
  await expect(heading(phone, 'The host did not take it')).toBeVisible()
  await button(phone, 'Change my card').tap()
  await phone.getByLabel('Home town').fill('Leeeds')
  await send(phone)
  await expect(toReview(panel)).toBeVisible()
  await panel.keyboard.press('q')
  await decide(panel, 'Edit', 'e')
  await dialog(panel).getByLabel('Home town').fill('Leeds')
  await panel.reload()
  await toReview(panel).click()
  await decide(panel, 'Approve', 'Control+Enter')
  await expect(heading(phone, 'Your card is in')).toBeVisible()
  await expect(phone.getByRole('article')).toContainText('Leeds')

  await venue.send('match.start', { game: 'three-three', players: FOUR, deckId })
  const hers = bigScreen(screen).getByRole('article', { name: 'Quentina' })
  await expect(hers).toBeVisible()

  const other = await phones.join(LONG)
  await button(other, 'Make my card').tap()
  await send(other)
  await expect(toReview(panel)).toBeVisible()

  await button(phone, 'Delete my card').tap()
  await button(phone, 'Delete').tap()
  await expect(hers).toBeHidden()
  await expect(bigScreen(screen).getByRole('article')).toHaveCount(6)
  await expect(panel.getByText('A guest has deleted their card')).toBeVisible()
})

test('deleting a card can erase it from a past match, and from a copy of its deck', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: ['Job'] })
  await venue.send('card.save', { deckId, name: 'Quentina', facts: ['Beekeeper'] })
  await venue.send('deck.copy', { deckId, name: 'Xmas party' })
  const { matchId } = await venue.send('match.start', {
    game: 'three-three',
    players: FOUR,
    deckId,
  })
  await venue.play({ type: 'end-match' })
  await venue.freeTable()
  const panel = await venue.openPanel()
  await goTo(panel, 'Decks')
  await button(panel, 'Edit').first().click()
  await button(panel, 'Delete card').click()
  await expect(dialog(panel)).toContainText('stay in 1 match')
  await dialog(panel).getByLabel('Also erase this person').check()
  await expect(dialog(panel)).toContainText(/copies go too: .?Xmas party/)
  await button(panel, 'Delete and erase').click()
  await expect(dialog(panel)).toBeHidden()

  await venue.send('match.resume', { matchId })
  await expect(bigScreen(panel).getByRole('article', { name: 'Erased card' })).toBeVisible()
})
