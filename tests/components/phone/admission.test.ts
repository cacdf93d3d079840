import { goTo } from '../../pages'
import { LONG } from '../../fixtures/people'
import { controls, expect, test } from '../venue'

const button = (page, name) => page.getByRole('button', { name })

test('the referee lets guests in from the Phones page and from a match', async ({
  venue,
  phones,
}) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Devices')
  await button(panel, 'Ask me').click()
  await phones.joinAll(['Amara', LONG])
  await expect(panel.getByRole('list', { name: 'Waiting' })).toContainText(LONG)
  await button(panel, 'Let all in').click()
  await expect(panel.getByRole('list', { name: 'Phones that are in' })).toContainText(LONG)

  await venue.startRound(['cube', 'cube'])
  const late = await phones.join('Ben')
  await expect(button(controls(panel), 'Ben Let their phone in')).toBeVisible()
  await panel.keyboard.press('Q')
  await expect(late.getByRole('banner')).toContainText('Ben')

  // The key only leads to the warning.
  await phones.join('Amara')
  await expect(controls(panel)).toContainText('Has a phone already')
  await panel.keyboard.press('Q')
  await expect(panel.getByText('Amara already has a phone')).toBeVisible()
})

test('guests whose phones came before the running order are checked in on one key', async ({
  venue,
  phones,
}) => {
  await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  await goTo(panel, 'Plan')
  await expect(button(panel, 'Everybody on a phone')).toContainText(/Amara.* and .*Ben/)
  await panel.keyboard.press('n')
  await expect(panel.getByRole('heading', { name: '2 here' })).toBeVisible()
  await expect(button(panel, 'Everybody on a phone')).toBeHidden()
})
