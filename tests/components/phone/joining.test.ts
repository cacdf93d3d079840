import { LONG } from '../../fixtures/people'
import { expect, test } from '../venue'
import { button, heading } from './touch'

const nameBox = (page) => page.getByLabel('Your name')
const whoAmI = (page) => page.getByRole('banner').getByRole('status')

test('a guest joins by name, is still in after a reload, and is told when the evening is over', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join('Amara')
  await phone.reload()
  await expect(heading(phone, 'You are in')).toBeVisible()

  const lines = ['Amara', 'Ben'].map((name, score) => ({ players: [name], score }))
  await venue.send('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  await venue.send('session.end')
  await expect(heading(phone, 'The evening is over')).toBeVisible()
  await venue.start()
  await button(phone, 'Tonight').tap()
  await expect(heading(phone, 'You are in')).toBeVisible()
})

test('a guest types the code, finds their name, changes their mind, and is turned away, let in and removed', async ({
  venue,
  phones,
}) => {
  await venue.send('phones.admission', { mode: 'locked' })
  for (const name of ['Amara', LONG]) await venue.send('session.check-in', { name })
  await venue.send('player.add', { name: 'Samar' })
  const [address, code] = venue.phoneUrl.split('#code=')
  const referee = async (type) => {
    const [{ id }] = (await venue.view('phones')).phones
    await venue.send(type, { phoneId: id })
  }

  const page = await phones.open(address)
  await page.getByLabel('The code').fill('AAAAA')
  await button(page, 'Go').tap()
  await expect(page.getByRole('alert')).toHaveText('That is not the code on the screen.')
  await expect(page.getByLabel('The code')).toHaveValue('AAAAA')
  await page.getByLabel('The code').fill(code.toLowerCase())
  await button(page, 'Go').tap()
  await expect(heading(page, 'The room is locked')).toBeVisible()
  await venue.send('phones.admission', { mode: 'ask' })
  await expect(page.getByRole('button')).toHaveText(['Amara', LONG, 'Join'])
  await button(page, LONG).tap()
  await button(page, 'Join').tap()
  await expect(heading(page, 'Waiting for the host')).toBeVisible()
  await button(page, 'Change my name').tap()

  await nameBox(page).fill('Amara Okafor')
  await button(page, 'Join').tap()
  await expect(heading(page, 'Is one of these you?')).toBeVisible()
  await expect(button(page, 'Join')).toBeDisabled()
  await button(page, 'No, I am Amara Okafor').tap()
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

  await button(page, 'Ask again').tap()
  await button(page, LONG).tap()
  await button(page, 'Join').tap()
  await expect(heading(page, 'Waiting for the host')).toBeVisible()
  await referee('phones.admit')
  await expect(whoAmI(page)).toHaveText(LONG)
  await venue.start()
  await expect(button(page, 'Tonight')).toHaveAttribute('aria-current', 'page')

  await venue.send('phones.turn', { on: false })
  await expect(heading(page, 'Phones are off')).toBeVisible()
  await venue.send('phones.turn', { on: true })
  await expect(whoAmI(page)).toHaveText(LONG)
  await referee('phones.remove')
  await expect(heading(page, 'This phone has left the room')).toBeVisible()
})

test('a half-typed name outlasts a restart, and a join whose answer is lost applies once', async ({
  venue,
  phones,
}) => {
  const page = await phones.open()
  await nameBox(page).fill('Ama')
  await venue.kill()
  await expect(whoAmI(page)).toHaveText('Reconnecting…')
  await button(page, 'Join').tap()
  await expect(page.getByRole('alert')).toContainText('Not connected')
  await venue.serve()
  await expect(whoAmI(page)).toHaveText('Close Call')
  await expect(nameBox(page)).toHaveValue('Ama')
  await expect(page.getByRole('alert')).toBeHidden()

  page.network.loseAnswers()
  await button(page, 'Join').tap()
  await expect(whoAmI(page)).toHaveText('Ama')
  expect((await venue.view('phones')).phones).toMatchObject([{ name: 'Ama', admitted: true }])
})
