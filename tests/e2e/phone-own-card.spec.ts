import { PNG } from 'pngjs'
import { audit } from './audit'
import { LONG } from './inspect'
import { button, fits, heading } from './phone-shell'
import { expect, test } from './phones'
import { bigScreen, FOUR } from './venue'

const LABELS = ['Job', 'Home town', 'Nobody would guess that']
const PHOTO = PNG.sync.write({
  width: 600,
  height: 800,
  data: Buffer.alloc(600 * 800 * 4, 'c8553dff', 'hex'),
})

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
  test.slow()
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: LABELS })
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const phone = await phones.join('Quentina')
  await button(panel, 'Decks').click()
  await button(panel, 'Edit').click()
  await button(panel, 'Ask guests for their cards').click()
  await expect(heading(phone, 'Be in the game')).toBeVisible()
  await fits(phone, 'card-invitation')

  await button(phone, 'Make my card').tap()
  await phone.getByLabel('Job').fill('Beekeeper')
  const picker = phone.locator('input[type=file]')
  await picker.setInputFiles({ name: 'cv.pdf', mimeType: 'image/png', buffer: Buffer.from('%PDF') })
  await expect(phone.getByRole('alert')).toContainText('cv.pdf is not a picture')
  await picker.setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: PHOTO })
  await expect(button(phone, 'Use it')).toBeEnabled()
  await fits(phone, 'card-crop')
  await button(phone, 'Use it').tap()
  await expect(phone.getByRole('img', { name: 'Your photo' })).toBeVisible()
  await phone.reload()
  await expect(phone.getByLabel('Job')).toHaveValue('Beekeeper')
  await expect(phone.getByRole('img', { name: 'Your photo' })).toBeVisible()
  await fits(phone, 'card-form')
  await button(phone, 'Next').tap()
  await expect(phone.getByText('shown on other guests’ phones')).toBeInViewport()
  await fits(phone, 'card-consent')
  await button(phone, 'Send it').tap()
  await expect(heading(phone, 'Sent to the host')).toBeVisible()
  await expect(panel.getByText('1 card from guests')).toBeVisible()
  await audit(panel, 'guests-asking')

  await button(panel, 'History').click()
  await panel.keyboard.press('w')
  await expect(dialog(panel).getByRole('article').first()).toContainText('Beekeeper')
  await audit(panel, 'guests-review')
  await decide(panel, 'Decline', 'd')
  await expect(heading(phone, 'The host did not take it')).toBeVisible()
  await button(phone, 'Change my card').tap()
  await phone.getByLabel('Home town').fill('Leeeds')
  await send(phone)
  await expect(panel.getByText('1 card from guests')).toBeVisible()
  await panel.keyboard.press('w')
  await decide(panel, 'Edit', 'e')
  await dialog(panel).getByLabel('Home town').fill('Leeds')
  await panel.reload()
  await panel.getByRole('button', { name: /^Review/ }).click()
  await audit(panel, 'guests-edit')
  await decide(panel, 'Approve', 'Control+Enter')
  await expect(heading(phone, 'Your card is in')).toBeVisible()
  await expect(phone.getByRole('article')).toContainText('Leeds')
  await fits(phone, 'card-approved')

  await venue.send('match.start', { game: 'three-three', players: FOUR, deckId })
  const hers = bigScreen(screen).getByRole('article', { name: 'Quentina' })
  await expect(hers).toContainText('Beekeeper')
  await expect(hers.locator('img')).toHaveJSProperty('naturalWidth', 512)

  const other = await phones.join(LONG)
  await button(other, 'Make my card').tap()
  await send(other)
  await fits(other, 'card-waiting')
  await expect(button(panel, '1 new card')).toBeVisible()
  await audit(panel, 'guests-count')

  await button(phone, 'Withdraw my card').tap()
  await fits(phone, 'card-withdraw')
  await button(phone, 'Withdraw').tap()
  await expect(hers).toBeHidden()
  await expect(bigScreen(screen).getByRole('article')).toHaveCount(6)
  await expect(panel.getByText('A guest has withdrawn their card')).toBeVisible()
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
  await venue.send('table.show', { matchId: null })
  const panel = await venue.openPanel()
  await button(panel, 'Decks').click()
  await button(panel, 'Edit').first().click()
  await button(panel, 'Delete card').click()
  await expect(dialog(panel)).toContainText('stay in 1 match')
  await dialog(panel).getByLabel('Also erase this person').check()
  await expect(dialog(panel)).toContainText(/copies go too: .?Xmas party/)
  await audit(panel, 'erase-card')
  await button(panel, 'Delete and erase').click()
  await expect(dialog(panel)).toBeHidden()

  await venue.send('table.show', { matchId })
  await expect(bigScreen(panel).getByRole('article', { name: 'Erased card' })).toBeVisible()
  await audit(panel, 'erased-card')
})
