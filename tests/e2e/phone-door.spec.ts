import { networkInterfaces } from 'node:os'
import { audit } from './audit'
import { inspect, LONG, SIZES } from './inspect'
import { controlsOutOfReach } from './legibility'
import { expect, test } from './phones'
import { bigScreen, controls, FOUR } from './venue'

const address = Object.values(networkInterfaces())
  .flat()
  .find(({ family, internal }) => family === 'IPv4' && !internal)?.address

const button = (page, name) => page.getByRole('button', { name })

test('the referee shows the code, and lets guests in from wherever they are', async ({
  venue,
  phones,
}) => {
  test.skip(!address, 'With no network there is no code to show.')
  test.slow()
  // A container's only address is not one that the host would choose.
  await venue.send('phones.address', { address })
  await venue.send('phones.turn', { on: false })
  const panel = await venue.openPanel()
  await button(panel, 'Phones').click()
  await audit(panel, 'phones-off')
  await button(panel, 'Turn phones on').click()
  await button(panel, 'Show it on the big screen').click()
  await expect(bigScreen(panel)).toContainText(`${address}:${new URL(venue.refereeUrl).port}`)

  await button(panel, 'Ask me').click()
  await phones.joinAll(['Amara', LONG])
  await expect(panel.getByRole('list', { name: 'Waiting' })).toContainText(LONG)
  await inspect(panel, 'joining-alongside', { panel: true })
  await audit(panel, 'joining-alongside')
  await button(panel, 'Let all in').click()
  await expect(panel.getByRole('list', { name: 'Who has joined' })).toContainText(LONG)
  await button(panel, 'Go back').click()

  await button(panel, 'Get a short address').click()
  const typed = await panel.getByText(/\/tv\/\w+$/).innerText()
  const screen = await venue.open(new URL(typed.replace(/^[^/]*/, ''), phones.url).href)
  await expect(screen.getByRole('img', { name: 'QR code for joining' })).toBeVisible()
  await audit(screen, 'joining')
  await panel.getByText('Nobody getting through?').click()
  await audit(panel, 'phones-on')
  await inspect(screen, 'joining', { panel: false })
  await venue.set({ message: 'The kitchen closes at ten' })
  await expect(bigScreen(screen)).toContainText(`Phones: ${address}`)
  await inspect(screen, 'joining-line', { panel: false })

  await venue.startRound(['cube', 'cube'])
  const late = await phones.join('Ben')
  await expect(button(controls(panel), 'Ben Let their phone in')).toBeVisible()
  await audit(panel, 'knock')
  await inspect(panel, 'knock', { panel: true })
  await panel.keyboard.press('Q')
  await expect(late.getByRole('banner')).toContainText('Ben')

  // The key only leads to the warning.
  await phones.join('Amara')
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

test('guests whose phones came before the running order are checked in on one key', async ({
  venue,
  phones,
}) => {
  await phones.joinAll(['Amara', 'Ben'])
  const panel = await venue.openPanel()
  await button(panel, 'Running order').click()
  await expect(button(panel, 'Everybody on a phone')).toContainText(/Amara.* and .*Ben/)
  await panel.keyboard.press('n')
  await expect(panel.getByRole('heading', { name: '2 here' })).toBeVisible()
  await expect(button(panel, 'Everybody on a phone')).toBeHidden()
})

test('a phone that is made a remote deals and rules until that is revoked', async ({
  venue,
  phones,
}) => {
  const panel = await venue.openPanel()
  const remote = await phones.join(FOUR[0])
  await venue.startRound(['cube', 'cube', 'cube'])
  await button(controls(panel), 'Menu').click()
  await button(panel, 'Phones').click()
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
