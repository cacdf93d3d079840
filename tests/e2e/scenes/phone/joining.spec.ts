import { LONG } from '../../../fixtures/people'
import { button, fits, tap, titled } from '../../phone-shell'
import { expect } from '../../venue'
import { test } from '../stage'

test('every step of joining fits a phone', async ({ venue }) => {
  await venue.send('phones.turn', { on: true })
  await venue.send('phones.admission', { mode: 'locked' })
  for (const name of ['Amara', LONG]) await venue.send('session.check-in', { name })
  const { code } = await venue.view('phones')
  const phone = await venue.openPhone()
  async function look(title, name) {
    await titled(phone, title)
    await fits(phone, name)
  }
  async function referee(type) {
    const [{ id }] = (await venue.view('phones')).phones
    await venue.send(type, { phoneId: id })
  }

  await look('The room is locked', 'locked')
  await venue.send('phones.admission', { mode: 'ask' })
  await phone.goto(phone.url().replace(code, 'AAAAA'))
  await expect(phone.getByRole('alert')).toContainText('That is not the code')
  await look('Join the game', 'wrong-code')
  await phone.getByLabel('The code').fill(code)
  await tap(phone, 'Go', LONG)
  await look('Who are you?', 'names')
  await tap(phone, 'Join')
  await look('Waiting for the host', 'waiting')
  await referee('phones.remove')
  await look('The host did not let you in', 'turned-away')

  await tap(phone, 'Ask again')
  await phone.getByLabel('Your name').fill('Amara Okafor')
  await tap(phone, 'Join', 'No, I am Amara Okafor')
  await look('Is one of these you?', 'alike')
  await tap(phone, 'Amara', 'Join')
  await titled(phone, 'Waiting for the host')
  await referee('phones.remove')
  await tap(phone, 'Ask again', LONG, 'Join')
  await titled(phone, 'Waiting for the host')
  await referee('phones.admit')
  await venue.start()
  await expect(button(phone, 'Tonight')).toHaveAttribute('aria-current', 'page')
  await look('You are', 'unseated')
  await tap(phone, 'Choose your token', 'rocket')
  await look('Your token', 'token')
  await tap(phone, 'Done')

  await venue.play({ type: 'end-match' })
  await venue.freeTable()
  const lines = [LONG, 'Ben'].map((name, score) => ({ players: [name], score }))
  await venue.send('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  await venue.send('session.end')
  await look('The evening is over', 'evening-over')
  await venue.send('phones.turn', { on: false })
  await look('Phones are off', 'off')
  await venue.send('phones.turn', { on: true })
  await expect(phone.getByRole('banner')).toContainText(LONG)
  await referee('phones.remove')
  await look('This phone has left the room', 'removed')
})
