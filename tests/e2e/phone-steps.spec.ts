import { LONG } from './inspect'
import { button, fits, heading, relayed } from './phone-shell'
import { expect, test } from './phones'

const nameBox = (page) => page.getByLabel('Your name')
const whoAmI = (page) => page.getByRole('banner').getByRole('status')

test('a guest types the code, finds their name, changes their mind, and is turned away, let in and removed', async ({
  venue,
  phones,
}) => {
  await venue.send('phones.admission', { mode: 'locked' })
  for (const name of ['Amara', LONG]) await venue.send('session.check-in', { name })
  await venue.send('player.add', { name: 'Samar' })
  const [address, code] = phones.url.split('#code=')
  const referee = async (type) => {
    await venue.set({})
    await venue.send(type, { phoneId: venue.phones.phones[0].id })
  }

  const page = await phones.open(address)
  await page.getByLabel('The code').fill('AAAAA')
  await button(page, 'Go').tap()
  await expect(page.getByRole('alert')).toHaveText('That is not the code on the big screen.')
  await expect(page.getByLabel('The code')).toHaveValue('AAAAA')
  await fits(page, 'wrong-code')
  await page.getByLabel('The code').fill(code.toLowerCase())
  await button(page, 'Go').tap()
  await expect(heading(page, 'The room is locked')).toBeVisible()

  await fits(page, 'locked')
  await venue.send('phones.admission', { mode: 'ask' })
  await expect(page.getByRole('button')).toHaveText(['Amara', LONG, 'Join'])
  await button(page, LONG).tap()
  await fits(page, 'names')
  await button(page, 'Join').tap()
  await expect(heading(page, 'Waiting for the host')).toBeVisible()
  await fits(page, 'waiting')
  await button(page, 'Change my name').tap()

  await nameBox(page).fill('Amara Okafor')
  await button(page, 'Join').tap()
  await expect(heading(page, 'Is one of these you?')).toBeVisible()
  await expect(button(page, 'Join')).toBeDisabled()
  await button(page, 'No, I am Amara Okafor').tap()
  await fits(page, 'alike')
  await button(page, 'Amara').tap()
  await button(page, 'Join').tap()
  await expect(page.getByText(/join as .?Amara.?\.$/)).toBeVisible()
  await button(page, 'Change my name').tap()

  await nameBox(page).fill('mar')
  await expect(page.getByRole('button')).toHaveText(['Amara', 'Samar', 'Join'])
  await button(page, 'Samar').tap()
  await button(page, 'Join').tap()
  await expect(page.getByText(/join as .?Samar/)).toBeVisible()
  await referee('phones.remove')
  await expect(heading(page, 'The host did not let you in')).toBeVisible()
  await fits(page, 'turned-away')

  await button(page, 'Ask again').tap()
  await button(page, LONG).tap()
  await button(page, 'Join').tap()
  await expect(heading(page, 'Waiting for the host')).toBeVisible()
  await referee('phones.admit')
  await expect(whoAmI(page)).toHaveText(LONG)
  await venue.start()
  await expect(button(page, 'Tonight')).toHaveAttribute('aria-current', 'page')
  await fits(page, 'unseated')

  await venue.send('phones.turn', { on: false })
  await expect(heading(page, 'Phones are off')).toBeVisible()
  await fits(page, 'off')
  await venue.send('phones.turn', { on: true })
  await expect(whoAmI(page)).toHaveText(LONG)
  await referee('phones.remove')
  await expect(heading(page, 'This phone has left the room')).toBeVisible()
  await fits(page, 'removed')
})

test('a half-typed name outlasts a restart, and a join whose answer is lost applies once', async ({
  venue,
  phones,
}) => {
  const page = await phones.open()
  const relay = await relayed(page)
  await nameBox(page).fill('Ama')
  await venue.kill()
  await expect(whoAmI(page)).toHaveText('Reconnecting…')
  await button(page, 'Join').tap()
  await expect(page.getByRole('alert')).toContainText('Not connected')
  await fits(page, 'reconnecting')
  await venue.serve()
  await expect(whoAmI(page)).toHaveText('Close Call')
  await expect(nameBox(page)).toHaveValue('Ama')
  await expect(page.getByRole('alert')).toBeHidden()

  relay.loseAnswers()
  await button(page, 'Join').tap()
  await expect(whoAmI(page)).toHaveText('Ama')
  await venue.set({})
  expect(venue.phones.phones).toMatchObject([{ name: 'Ama', admitted: true }])
})

test('a code scanned into an open tab is used, a second tab follows the first in, and a fourth displaces one', async ({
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

  await venue.kill()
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
