import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { audit } from './audit'
import { expect, test } from './phones'
import { bigScreen, FOUR, seatOf } from './venue'

const DECK = ['cube', 'octahedron', 'tetrahedron']

/** From now on, a match's view reaches the page with a part missing until the tab is `mended`. */
function plantFault() {
  const { parse } = JSON
  JSON.parse = (text) => {
    const message = parse(text)
    if (!sessionStorage.mended && message?.match) message.match.view = null
    return message
  }
}

test('a page that cannot be drawn says so, is logged, and comes back @release', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join(FOUR[0])
  await venue.startRound(DECK)
  await venue.deal()
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  const pages = [screen, panel, phone]
  await expect(seatOf(screen, 'Ben')).toBeVisible()
  for (const page of pages) {
    await page.addInitScript(plantFault)
    await page.evaluate(plantFault)
  }
  await venue.deal()

  await expect(bigScreen(screen)).toContainText('One moment')
  await expect(panel.getByRole('alert')).toHaveText('Close Call could not show this page')
  await expect(phone.getByRole('alert')).toContainText('cannot show that')
  const file = join(venue.folder, 'errors.log')
  const log = () => (existsSync(file) ? readFileSync(file, 'utf8') : '')
  for (const name of ['a screen', 'the panel', 'a phone']) {
    await expect.poll(log).toMatch(new RegExp(`An error in ${name}\nTypeError\n  at \\S+\\.js:\\d`))
  }
  expect(log()).not.toMatch(/token|http|Amara/)

  for (const page of pages) await page.evaluate(() => (sessionStorage.mended = 'yes'))
  await panel.getByRole('button', { name: 'Undo the last move' }).click()
  await expect(seatOf(screen, 'Ben')).toBeVisible()
  await expect(panel.getByRole('button', { name: /Redo/ })).toBeEnabled()
  await expect(phone.getByText('cannot show that')).toBeHidden()
  await expect(screen.getByText('One moment')).toBeHidden()

  // A page that breaks in mid-update may reload under axe. One that opens broken does not.
  for (const [name, page] of Object.entries({ screen, panel, phone })) {
    await page.evaluate(() => delete sessionStorage.mended)
    await page.reload()
    await expect(page.getByText(/One moment|could not show|cannot show/)).toBeVisible()
    await audit(page, `fallback-${name}`)
  }
})

test('the news that the port was taken stays up, clear of the way to every page', async ({
  venue,
}) => {
  await venue.kill()
  const squatter = createServer().listen(new URL(venue.refereeUrl).port, '127.0.0.1')
  await once(squatter, 'listening')
  await venue.launch().finally(() => squatter.close())

  const panel = await venue.openPanel()
  const notice = panel.getByRole('alert').filter({ hasText: 'was taken' })
  const pages = panel.getByRole('navigation', { name: 'Pages' }).getByRole('button')
  await expect(pages.first()).toBeVisible()
  for (const page of await pages.all()) {
    await page.click()
    await expect(notice).toBeInViewport({ ratio: 1 })
    await expect(panel.getByRole('main')).toBeInViewport({ ratio: 1 })
  }
  await audit(panel, 'port-taken')
  await notice.getByRole('button', { name: 'Dismiss' }).click()
  await expect(notice).toBeHidden()
})
