import { networkInterfaces } from 'node:os'
import { goTo } from '../../../pages'
import { HOST_NAME } from '../../phones'
import { LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect, SIZES } from '../../inspect'
import { controlsOutOfReach } from '../../legibility'
import { bigScreen, controls, expect, FOUR } from '../../venue'
import { test } from '../stage'

const address = Object.values(networkInterfaces())
  .flat()
  .find(({ family, internal }) => family === 'IPv4' && !internal)?.address

const button = (page, name) => page.getByRole('button', { name })

test('the referee shows the code, and lets guests in from wherever they are', async ({ venue }) => {
  test.skip(!address, 'With no network there is no code to show.')
  // A container's only address is not one that the host would choose.
  await venue.send('phones.address', { address })
  const panel = await venue.openPanel()
  await goTo(panel, 'Devices')
  await audit(panel, 'phones-off')
  await button(panel, 'Turn phones on').click()
  await button(panel, 'Show it on the big screen').click()
  await expect(bigScreen(panel)).toContainText(`${address}:${new URL(venue.refereeUrl).port}`)

  await venue.join('Chen')
  await button(panel, 'Ask me').click()
  await expect.poll(async () => (await venue.view('phones')).admission).toBe('ask')
  for (const name of ['Amara', LONG]) await venue.join(name)
  await expect(panel.getByRole('list', { name: 'Waiting' })).toContainText(LONG)
  await inspect(panel, 'joining-alongside', { panel: true })
  await audit(panel, 'joining-alongside')
  await button(panel, 'Let all in').click()
  await expect(panel.getByRole('list', { name: 'Who has joined' })).toContainText(LONG)
  await button(panel, 'Go back').click()

  await button(panel, 'Get a short address').click()
  const typed = await panel.getByText(/\/tv\/\w+$/).innerText()
  const screen = await venue.openScreen()
  await screen.goto(
    new URL(typed.replace(/^[^/]*/, ''), `http://${HOST_NAME}:${new URL(venue.refereeUrl).port}`)
      .href,
  )
  await expect(screen.getByRole('img', { name: 'QR code for joining' })).toBeVisible()
  await audit(screen, 'joining')
  await panel.getByText('Nobody getting through?').click()
  await audit(panel, 'phones-on')
  await inspect(screen, 'joining', { panel: false })
  await venue.set({ message: 'The kitchen closes at ten' })
  await expect(bigScreen(screen)).toContainText(`Phones: ${address}`)
  await inspect(screen, 'joining-line', { panel: false })

  await venue.startRound(['cube', 'cube'])
  await venue.join('Ben')
  await expect(button(controls(panel), 'Ben Let their phone in')).toBeVisible()
  await audit(panel, 'knock')
  await inspect(panel, 'knock', { panel: true })
  await panel.keyboard.press('Q')
  await expect(button(controls(panel), 'Ben Let their phone in')).toBeHidden()

  // The key only leads to the warning.
  await venue.join('Amara')
  await expect(controls(panel)).toContainText('Has a phone already')
  await panel.keyboard.press('Q')
  await expect(panel.getByText('Amara already has a phone')).toBeVisible()
  for (const size of SIZES) {
    await panel.setViewportSize(size)
    await expect(button(panel, 'Back to the match')).toBeInViewport({ ratio: 1 })
  }
  await audit(panel, 'phones-swap')

  await button(panel, 'Hand Ben’s phone another seat').click()
  await audit(panel, 'phones-hand-over')
  await panel.keyboard.press('Escape')
  await button(panel, 'Remove all TVs').click()
  await audit(panel, 'phones-remove-tvs')
  await button(panel, 'Remove them').click()
  await expect(screen.getByRole('alert')).toContainText('This is no longer a big screen')
  await audit(screen, 'tv-removed')
})

test('a phone that is made a remote deals and rules until that is revoked', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.send('phones.turn', { on: true })
  await venue.send('phones.admission', { mode: 'open' })
  const remote = await venue.openPhone()
  await remote.getByLabel('Your name').fill(FOUR[0])
  await button(remote, 'Join').tap()
  await expect(remote.getByRole('banner')).toContainText(FOUR[0])
  await venue.startRound(['cube', 'cube', 'cube'])
  await goTo(panel, 'Devices')
  await button(panel, 'Remote…').click()
  await audit(panel, 'phones-remote')
  await button(panel, 'Make it a remote').click()

  await remote.getByRole('link', { name: 'Remote' }).tap()
  await button(remote, /^Deal/).tap()
  await expect(button(remote, 'Deal to Chen')).toBeVisible()
  await venue.deal()
  await expect(button(remote, 'Chen must call')).toBeVisible()
  await audit(remote, 'remote')
  expect(await remote.evaluate(controlsOutOfReach)).toEqual([])
  await button(remote, 'Chen must call').tap()
  await expect(button(remote, 'Chen must call')).toBeHidden()

  await button(panel, 'Revoke remote').click()
  await remote.getByRole('link', { name: 'Back to your own page' }).tap()
  await expect(remote.getByRole('banner')).toContainText(FOUR[0])
  await expect(remote.getByRole('link', { name: 'Remote' })).toBeHidden()
})
