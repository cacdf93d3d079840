import { button, fits, heading } from './phone-shell'
import { expect, test } from './phones'

const nameBox = (page) => page.getByLabel('Your name')
const whoAmI = (page) => page.getByRole('banner').getByRole('status')

test('a code scanned into an open tab is used, a second tab follows the first in, and a fourth displaces one @release', async ({
  venue,
  phones,
}) => {
  const page = await phones.open(phones.url.replace(/=.*/, '=AAAAA'))
  await expect(page.getByLabel('The code')).toBeVisible()
  await page.goto(phones.url)
  const other = await venue.open(phones.url, page.context())
  await expect(nameBox(other)).toBeVisible()

  await nameBox(page).fill('Amara')
  await button(page, 'Join').tap()
  for (const tab of [page, other]) await expect(whoAmI(tab)).toHaveText('Amara')

  const third = await venue.open(phones.url, page.context())
  await expect(whoAmI(third)).toHaveText('Amara')
  await venue.open(phones.url, page.context())
  await expect(heading(page, 'Open in another tab')).toBeVisible()
  await fits(page, 'elsewhere')

  const stranger = await phones.open()
  await nameBox(stranger).fill('Ben')
  await venue.kill()
  await expect(whoAmI(stranger)).toHaveText('Reconnecting…')
  await button(stranger, 'Join').tap()
  await expect(stranger.getByRole('alert')).toContainText('Not connected')
  await fits(stranger, 'reconnecting')
  await button(page, 'Use this tab').tap()
  await expect(heading(page, 'Connecting…')).toBeVisible()
  await fits(page, 'connecting')
})

test('a browser that blocks storage still joins, and is still in after a reload', async ({
  phones,
}) => {
  const page = await phones.open()
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    }),
  )
  await page.reload()
  await nameBox(page).fill('Amara')
  await button(page, 'Join').tap()
  await expect(whoAmI(page)).toHaveText('Amara')
  await page.reload()
  await expect(whoAmI(page)).toHaveText('Amara')
})
