import { readFileSync } from 'node:fs'
import { goTo } from '../pages'
import { inspect } from './inspect'
import { test } from './scenes/stage'
import { enter, hold, inOrder, titleOf } from './summary'
import { bigScreen, controls, expect, FOUR } from './venue'

const LOGO = new URL('../../build/icons/icon.png', import.meta.url)

test('the referee names the venue, and puts the summary up with or without a projector', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name, exact: true })
  await goTo(panel, 'Settings')
  await panel.getByLabel('Name on the big screen').fill('The Meeple & Teapot')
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
  await venue.start()
  await hold(venue, 'standings')
  await expect(titleOf(screen)).toHaveText('Standings')
  await inspect(screen, 'summary-logo', { panel: false })
  await panel.keyboard.press('Escape')
  await expect(logo).toBeHidden()

  await venue.freeTable()
  await goTo(panel, 'Tonight')
  const choices = panel.getByRole('group', { name: 'What the big screen shows' })
  await choices.getByRole('button', { name: 'Standings' }).click()
  await expect(titleOf(screen)).toHaveText('Standings')
  await expect(button('Settings')).toBeVisible()

  await venue.closeScreen()
  await expect(controls(panel)).toBeVisible()
  await panel.keyboard.press('3')
  await expect(titleOf(panel)).toHaveText('Tonight’s results')
  await panel.keyboard.press('Escape')
  await expect(button('League night')).toHaveAttribute('aria-current', 'page')
})
