import { button, fits, heading } from './phone-shell'
import { expect, test } from './phones'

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
  await fits(phone, 'evening-over')
  await venue.start()
  await button(phone, 'Tonight').tap()
  await expect(heading(phone, 'You are in')).toBeVisible()
})
