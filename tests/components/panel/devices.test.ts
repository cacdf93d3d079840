import { pair } from '../../electron/pairing'
import { AT_THE_CAFE } from '../../electron/host/phones/machine'
import { goTo } from '../../pages'
import { controls, expect, test } from '../venue'

const button = (page, name) => page.getByRole('button', { name })

test('a device asks in the queue, is paired in one press, and again after a change of address', async ({
  venue,
}) => {
  await venue.kill()
  await venue.serve(AT_THE_CAFE)
  await venue.startRound(['cube', 'cube'])
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await button(panel, 'Add a tablet').click()
  const typed = await panel.getByText(/\/pair\/\w+$/).innerText()
  await panel.keyboard.press('Escape')

  /** Each page has storage of its own, as a browser has for each address. */
  async function scan() {
    const answer = await fetch(new URL(typed.replace(/^[^/]*/, ''), venue.refereeUrl), {
      redirect: 'manual',
    })
    const page = await venue.open(new URL(answer.headers.get('location'), venue.refereeUrl).href)
    await expect(page.getByRole('heading', { name: 'Asking to pair' })).toBeVisible()
    return page
  }

  const tablet = await scan()
  const number = await tablet.getByText(/^\d\d$/).innerText()
  await expect(panel.getByRole('region', { name: 'Waiting for you' })).toContainText(number)
  await button(panel, 'Pair it').click()
  await button(panel.getByRole('dialog'), /^Table 1/).click()
  await expect(panel.getByRole('dialog')).toContainText('Tablet 1 is paired')
  await expect(controls(tablet)).toBeVisible()

  await tablet.close()
  const again = await scan()
  await button(panel.getByRole('dialog'), /^Tablet 1/).click()
  await expect(controls(again)).toBeVisible()

  await panel.keyboard.press('Escape')
  await goTo(panel, 'Devices')
  await button(panel, 'Revoke Tablet 1').click()
  await expect(again.getByRole('alert')).toContainText('This device is not paired')
  await expect(controls(again)).toBeHidden()
})

test('a staff device says that the evening is not open, and comes in by itself', async ({
  venue,
}) => {
  const staff = await venue.open((await pair(venue, { role: 'staff' })).url)
  await venue.send('phones.turn', { on: false })
  await expect(staff.getByRole('heading', { name: 'The evening is not open' })).toBeVisible()
  await expect(staff.getByRole('navigation', { name: 'Pages' })).toBeHidden()

  await button(await venue.openPanel(), 'Open the evening').click()
  await expect(staff.getByRole('navigation', { name: 'Pages' })).toBeVisible()
  await expect(button(staff, 'Add a tablet')).toBeHidden()
})

test('a PIN locks Settings, and what it guards goes on once it is typed', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.send('player.add', { name: 'Amara' })
  await goTo(panel, 'Devices')
  await panel.getByLabel('New PIN').fill('2468')
  await panel.getByLabel('The same again').fill('2468')
  await button(panel, 'Set the PIN').click()
  await expect(panel.getByRole('heading', { name: 'Settings are locked' })).toBeVisible()

  await goTo(panel, 'Tonight')
  await button(panel, 'Add a tablet').click()
  const asking = panel.getByRole('dialog', { name: 'That needs the PIN' })
  await asking.getByLabel('PIN').fill('1111')
  await button(asking, 'Unlock').click()
  await expect(asking.getByRole('alert')).toContainText('Wrong PIN')
  await asking.getByLabel('PIN').fill('2468')
  await button(asking, 'Unlock').click()
  await expect(panel.getByRole('dialog', { name: 'Add a device' })).toBeVisible()
})
