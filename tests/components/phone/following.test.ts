import { expect, FOUR, test } from '../venue'
import { button, heading, tap, titled } from './touch'

const whoAmI = (phone) => phone.getByRole('banner').getByRole('status')

test('a phone names its table as the group moves, is dealt to and is set aside', async ({
  venue,
  phones,
}) => {
  await venue.send('venue.change-table', { tableId: 2, name: 'Window' })
  await venue.send('sitting.open', { game: 'Wingspan', players: FOUR, tableId: 1 })
  const phone = await phones.join('Amara')
  await titled(phone, 'Table 1')
  await expect(button(phone, 'Report the result')).toBeVisible()

  const [{ sitting }] = (await venue.view('tables')).tables
  await venue.send('sitting.move', { sittingId: sitting.id, tableId: 2 })
  await titled(phone, 'Window')
  await venue.send('match.start', { game: 'dream', players: FOUR, tableId: 2 })
  await expect(phone.getByRole('article')).toHaveCount(5)
  await expect(whoAmI(phone)).toContainText('Window')
  await venue.freeTable()
  await titled(phone, 'Your match has been set aside')
})

test('a phone that only watches can leave a vote, and is not brought back to the match', async ({
  venue,
  phones,
}) => {
  await venue.send('session.check-in', { name: 'Vera' })
  const phone = await phones.join('Wes')
  await venue.startRound(['cube', 'cube', 'cube'])
  await titled(phone, 'You are checked in')
  await venue.deal(2)
  await venue.play({ type: 'close-call' })
  const panel = await venue.openPanel()
  await panel.keyboard.press('v')
  await expect(heading(phone, 'Who was first?')).toBeVisible()
  await tap(phone, 'Not now')
  await titled(phone, 'You are checked in')

  await tap(phone, 'Game')
  await venue.send('sitting.open', { game: 'Chess', players: ['Vera', 'Wes'] })
  await titled(phone, 'Table 2')
  const [, { sitting }] = (await venue.view('tables')).tables
  await venue.send('sitting.end', { sittingId: sitting.id, noResult: true })
  await expect(button(phone, 'Game')).toBeVisible()
  await titled(phone, 'You are checked in')
})
