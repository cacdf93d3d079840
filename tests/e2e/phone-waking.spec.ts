import { button, fits, heading, relayed } from './phone-shell'
import { expect, test } from './phones'
import { FOUR } from './venue'
import { weakSignal } from './weak-signal'

const DREAM = { game: 'dream', players: FOUR, options: { firstPlayer: 0 } }
const cards = (page) => page.getByRole('article')
const state = (page) => page.getByRole('banner').getByRole('status')

test('a phone whose socket died in its sleep is back with its hand as it wakes', async ({
  venue,
  phones,
}) => {
  const page = await phones.join('Amara')
  await page.clock.install()
  const relay = await relayed(page)
  await expect(state(page)).toHaveText('Amara')
  // With its timers stopped, only the waking can bring it back.
  await page.clock.pauseAt(Date.now() + 60_000)
  relay.sleep()
  await venue.send('match.start', DREAM)
  await expect(cards(page)).toHaveCount(0)

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(cards(page)).toHaveCount(5)
})

test('a card that was picked as the signal went can be played when it is back', async ({
  venue,
  phones,
}) => {
  const signal = await weakSignal(phones.url)
  const page = await phones.join('Amara', signal.url)
  await venue.send('match.start', DREAM)
  const name = await cards(page).first().getAttribute('aria-label')
  await button(page, name).tap()
  signal.cut()
  await expect(state(page)).toHaveText('Reconnecting…')
  signal.mend()
  await expect(state(page)).toHaveText('Amara')
  await button(page, `Play ${name}`).tap()
  await expect(heading(page, 'Say one word')).toBeVisible()
})

test('a tap whose answer is lost is sent again and applies once, and a restart keeps the hand', async ({
  venue,
  phones,
}) => {
  const page = await phones.join('Amara')
  await venue.send('match.start', DREAM)
  const relay = await relayed(page)
  await button(page, await cards(page).first().getAttribute('aria-label')).tap()
  relay.loseAnswers()
  await page.locator('button.primary').tap()
  await expect(heading(page, 'Say one word')).toBeVisible()
  await expect(page.getByRole('alert')).toHaveCount(0)
  expect(relay.sockets.length).toBeGreaterThan(1)

  await page.getByRole('textbox').fill('Brav')
  await venue.kill()
  await expect(state(page)).toHaveText('Reconnecting…')
  await venue.serve()
  await expect(state(page)).toHaveText('Amara')
  await button(page, 'Tonight').tap()
  await button(page, 'Game').tap()
  await expect(page.getByRole('textbox')).toHaveValue('Brav')

  await venue.send('match.undo')
  await expect(cards(page)).toHaveCount(5)
  await expect(venue.send('match.undo')).rejects.toThrow('nothing to undo')
})

test('a game’s part that fails to load is fetched again', async ({ venue, phones }) => {
  const page = await phones.join('Amara')
  await page.route(/DreamPhone.*\.js/, (route) => route.abort())
  // A reload that is answered with 204 leaves the page standing, which axe needs.
  await page.route('**/phone/', (route) => route.fulfill({ status: 204 }), { times: 1 })
  const heldBack = page.waitForRequest('**/phone/')
  await venue.send('match.start', DREAM)
  await heldBack
  await expect(heading(page, 'That did not load')).toBeVisible()
  await fits(page, 'not-loaded')

  await page.reload()
  await expect(heading(page, 'That did not load')).toBeVisible()
  await page.unrouteAll()
  await expect(cards(page)).toHaveCount(5)
})
