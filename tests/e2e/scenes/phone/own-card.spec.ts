import { PNG } from 'pngjs'
import { goTo } from '../../../pages'
import { LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { button, fits, heading, tap } from '../../phone-shell'
import { bigScreen, expect, FOUR } from '../../venue'
import { test } from '../stage'

const LABELS = ['Job', 'Home town', 'Nobody would guess that']
const PHOTO = PNG.sync.write({
  width: 600,
  height: 800,
  data: Buffer.alloc(600 * 800 * 4, 'c8553dff', 'hex'),
})

const toReview = (panel) => panel.getByRole('button', { name: /Review 1 card/ })
const dialog = (page) => page.getByRole('dialog')

async function decide(panel, label, key) {
  await expect(dialog(panel).getByRole('button', { name: label })).toBeEnabled()
  await panel.keyboard.press(key)
}

test('a guest’s card and photo go from a phone to the big screen', async ({ venue }) => {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: LABELS })
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  await venue.send('phones.turn', { on: true })
  await venue.send('phones.admission', { mode: 'open' })
  const phone = await venue.openPhone()
  await phone.getByLabel('Your name').fill('Quentina')
  await tap(phone, 'Join')
  await goTo(panel, 'Decks')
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
  await expect(toReview(panel)).toBeVisible()
  await audit(panel, 'guests-asking')

  await goTo(panel, 'History')
  await panel.keyboard.press('q')
  await expect(dialog(panel).getByRole('article').first()).toContainText('Beekeeper')
  await audit(panel, 'guests-review')
  await decide(panel, 'Edit', 'e')
  await dialog(panel).getByLabel('Home town').fill('Leeds')
  await audit(panel, 'guests-edit')
  await decide(panel, 'Approve', 'Control+Enter')
  await expect(heading(phone, 'Your card is in')).toBeVisible()
  await expect(phone.getByRole('article')).toContainText('Leeds')
  await fits(phone, 'card-approved')

  await venue.send('match.start', { game: 'three-three', players: FOUR, deckId })
  const hers = bigScreen(screen).getByRole('article', { name: 'Quentina' })
  await expect(hers).toContainText('Beekeeper')
  await expect(hers.locator('img')).toHaveJSProperty('naturalWidth', 512)

  await tap(phone, 'Delete my card')
  await fits(phone, 'card-withdraw')
  await tap(phone, 'Delete')
  await expect(hers).toBeHidden()

  await tap(phone, 'Make my card')
  await phone.getByLabel('Name').fill(LONG)
  await tap(phone, 'Next', 'Send it')
  await expect(heading(phone, 'Sent to the host')).toBeVisible()
  await fits(phone, 'card-waiting')
  await expect(toReview(panel)).toBeVisible()
  await audit(panel, 'guests-count')
})

test('the erasing of a card, and an erased card, pass axe', async ({ venue }) => {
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
  await dialog(panel).getByLabel('Also erase this person').check()
  await expect(dialog(panel)).toContainText(/copies go too: .?Xmas party/)
  await audit(panel, 'erase-card')
  await button(panel, 'Delete and erase').click()
  await expect(dialog(panel)).toBeHidden()

  await venue.send('match.resume', { matchId })
  await expect(bigScreen(panel).getByRole('article', { name: 'Erased card' })).toBeVisible()
  await audit(panel, 'erased-card')
})
