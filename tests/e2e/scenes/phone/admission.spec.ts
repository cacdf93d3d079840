import { networkInterfaces } from 'node:os'
import { pair } from '../../../electron/pairing'
import { goTo } from '../../../pages'
import { HOST_NAME } from '../../phones'
import { LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { controlsOutOfReach } from '../../legibility'
import { bigScreen, expect, FOUR } from '../../venue'
import { test } from '../stage'

const address = Object.values(networkInterfaces())
  .flat()
  .find(({ family, internal }) => family === 'IPv4' && !internal)?.address

const button = (page, name) => page.getByRole('button', { name })

const local = (venue, path) =>
  new URL(path, `http://${HOST_NAME}:${new URL(venue.refereeUrl).port}`).href

test('the host shows the code, lets guests in, pairs a TV, and names the Wi-Fi', async ({
  venue,
}) => {
  test.skip(!address, 'With no network there is no code to show.')
  // A container's only address is not one that the host would choose.
  await venue.send('phones.address', { address })
  const panel = await venue.openPanel()
  await button(panel, /^Off/).click()
  const dialog = panel.getByRole('dialog')
  await button(dialog, 'Turn phones on').click()
  await venue.join('Chen')
  await button(panel, 'Ask me').click()
  await expect.poll(async () => (await venue.view('phones')).admission).toBe('ask')
  for (const name of ['Amara', LONG, 'Chen']) await venue.join(name)
  await expect(panel.getByText('Chen already has a phone')).toBeVisible()
  await audit(panel, 'phones-on')
  await button(dialog, 'Let all in').click()
  await button(dialog, 'Turn Chen away').click()
  await button(panel, 'Show it to the room').click()
  await expect(bigScreen(panel)).toContainText(`${address}:${new URL(venue.refereeUrl).port}`)
  await expect(panel.getByRole('list', { name: 'Who has joined' })).toContainText(LONG)
  await panel.keyboard.press('Escape')

  await pair(venue, { role: 'staff', name: LONG.slice(0, 24) })
  await pair(venue, { role: 'table', tableId: 1 })
  await audit(panel, 'phones-box')
  await button(panel, 'Add a tablet').click()
  const typed = await panel.getByText(/\/pair\/\w+$/).innerText()
  const tv = await venue.openScreen()
  await tv.goto(local(venue, typed.replace(/^[^/]*/, '')))
  await expect(dialog).toContainText(`shows ${await tv.getByText(/^\d\d$/).innerText()}`)
  await audit(tv, 'asking-to-pair')
  await audit(panel, 'pairing')
  await button(dialog, 'A screen').click()
  await expect(tv.getByRole('img', { name: 'QR code for joining' })).toBeVisible()
  await inspect(tv, 'joining', { panel: false })
  await panel.keyboard.press('Escape')

  await goTo(panel, 'Devices')
  await panel.getByLabel('Network name').fill(`${LONG}5G`)
  await panel.getByLabel('Password').fill(`${LONG};${LONG}`)
  await panel.keyboard.press('Enter')
  await expect(tv.getByRole('img', { name: 'QR code for the Wi-Fi' })).toBeVisible()
  await inspect(tv, 'joining-wifi', { panel: false })
  await audit(panel, 'devices')
  await button(panel, 'Revoke TV 1').click()
  await expect(tv.getByRole('alert')).toContainText('This is no longer a screen')

  await venue.send('pin.set', { pin: '2468' })
  await goTo(panel, 'Import and export')
  await button(panel, /CSV/).first().click()
  await dialog.getByLabel('PIN').fill('2468')
  await audit(panel, 'pin')
  const download = panel.waitForEvent('download')
  await panel.keyboard.press('Enter')
  expect((await download).suggestedFilename()).toMatch(/\.csv$/)
})

test('a player’s phone that is made staff deals and rules until that is revoked', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.send('phones.turn', { on: true })
  await venue.send('phones.admission', { mode: 'open' })
  const phone = await venue.openPhone()
  await phone.getByLabel('Your name').fill(FOUR[0])
  await button(phone, 'Join').tap()
  await button(panel, /^1 in/).click()
  await button(panel, 'Make staff').click()
  await venue.startRound(['cube', 'cube', 'cube'])

  await phone.getByRole('link', { name: 'Staff' }).tap()
  await button(phone, /^Deal/).tap()
  await expect(button(phone, 'Deal to Chen')).toBeVisible()
  await venue.deal()
  await expect(button(phone, 'Chen must call')).toBeVisible()
  await audit(phone, 'staff-phone')
  expect(await phone.evaluate(controlsOutOfReach)).toEqual([])
  await button(phone, 'Chen must call').tap()
  await expect(button(phone, 'Chen must call')).toBeHidden()

  await button(panel, 'Revoke staff').click()
  await phone.getByRole('link', { name: 'Back to your own page' }).tap()
  await expect(phone.getByRole('banner')).toContainText(FOUR[0])
  await expect(phone.getByRole('link', { name: 'Staff' })).toBeHidden()
})
