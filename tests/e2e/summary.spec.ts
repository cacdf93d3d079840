import { readFileSync } from 'node:fs'
import { goTo } from '../pages'
import { audit } from './audit'
import { inspect, LONG } from './inspect'
import { test } from './scenes/stage'
import { enter, inOrder, titleOf } from './summary'
import { bigScreen, expect, FOUR } from './venue'

const LOGO = new URL('../../build/icons/icon.png', import.meta.url)

test('the referee names the venue, and shows the room something with or without a screen', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name, exact: true })
  await goTo(panel, 'Settings')
  await panel.getByLabel('Name on the screens').fill('The Meeple & Teapot')
  await panel.keyboard.press('Enter')
  const picker = panel.locator('input[type=file]')
  await picker.setInputFiles({
    name: 'menu.png',
    mimeType: 'image/png',
    buffer: Buffer.from('Soup'),
  })
  await expect(panel.getByText('menu.png cannot be read as a picture.')).toBeVisible()
  await picker.setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: readFileSync(LOGO),
  })
  await expect(button('Remove the logo')).toBeVisible()

  const screen = await venue.openScreen()
  const logo = bigScreen(screen).getByRole('img', { name: 'The venue’s logo' })
  await expect(bigScreen(screen)).toContainText('The Meeple & Teapot')
  await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await inspect(screen, 'summary-welcome', { panel: false })

  await enter(venue, 'Azul', inOrder(FOUR))
  await venue.send('venue.change-table', { tableId: 1, name: 'The long table upstairs' })
  await venue.send('sitting.open', { tableId: 1, game: 'Wingspan', players: [LONG, ...FOUR] })
  await goTo(panel, 'Tonight')
  await panel.keyboard.press('v')
  await audit(panel, 'screen-choices')
  await panel.keyboard.press('1')
  await expect(titleOf(screen)).toHaveText('The long table upstairs')
  await inspect(screen, 'screen-at-a-table', { panel: false })

  await venue.closeScreen()
  await audit(panel, 'screens-box')
  await panel.keyboard.press('v')
  await panel.keyboard.press('r')
  await expect(titleOf(panel)).toHaveText('Tonight’s results')
  await audit(panel, 'this-display')
  await panel.keyboard.press('Escape')
  await expect(button('Tonight')).toHaveAttribute('aria-current', 'page')
})
