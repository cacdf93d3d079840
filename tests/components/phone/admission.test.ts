import { LONG } from '../../fixtures/people'
import { controls, expect, test } from '../venue'

const button = (page, name) => page.getByRole('button', { name })

test('the referee lets guests in from Tonight and from a match', async ({ venue, phones }) => {
  const panel = await venue.openPanel()
  await button(panel, '0 in').click()
  await button(panel, 'Ask me').click()
  await phones.joinAll(['Amara', LONG])
  await expect(panel.getByRole('list', { name: 'Waiting' })).toContainText(LONG)
  await button(panel, 'Let all in').click()
  await expect(panel.getByRole('list', { name: 'Phones that are in' })).toContainText(LONG)
  await panel.keyboard.press('Escape')

  await venue.startRound(['cube', 'cube'])
  await panel.reload()
  const late = await phones.join('Ben')
  await expect(button(controls(panel), /Let .?Ben.? in/)).toBeVisible()
  await panel.keyboard.press('Q')
  await expect(late.getByRole('banner')).toContainText('Ben')

  // The key only leads to the warning.
  await phones.join('Amara')
  await expect(button(controls(panel), /Check .?Amara.?’s phone/)).toBeVisible()
  await panel.keyboard.press('Q')
  await expect(panel.getByText('Amara already has a phone')).toBeVisible()
})

test('guests whose phones came before the check-in are checked in at one press', async ({
  venue,
  phones,
}) => {
  await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  await button(panel, 'Check people in').click()
  await expect(button(panel, 'Everybody on a phone')).toContainText(/Amara.* and .*Ben/)
  await button(panel, 'Everybody on a phone').click()
  expect((await venue.view('evening')).attendees).toHaveLength(2)
  await expect(button(panel, 'Everybody on a phone')).toBeHidden()
})
