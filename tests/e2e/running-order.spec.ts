import { goTo } from '../pages'
import { audit } from './audit'
import { inspect, LONG } from './inspect'
import { test } from './scenes/stage'
import { bigScreen, controls, expect, FOUR, step, typeLines } from './venue'

const button = (page, name) => page.getByRole('button', { name })
const nextStep = (page) => page.getByRole('region', { name: 'Next step' })
const titles = (page) => page.getByRole('list', { name: 'Steps' }).locator('b')

async function press(panel, ...keys) {
  for (const key of keys) await panel.keyboard.press(key)
}

test('an evening is planned by keyboard, saved, and its break outlasts a restart', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await goTo(panel, 'Plan')
  await audit(panel, 'order-empty')

  await press(panel, 'a')
  await expect(panel.getByRole('combobox', { name: 'Game' })).toBeFocused()
  await audit(panel, 'order-adding')
  await typeLines(panel, ['bachelor'])
  await panel.getByLabel(/friend/i).check()
  await audit(panel, 'order-options')
  await press(panel, 'Control+Enter')
  await expect(titles(panel)).toHaveText(['New in Town'])
  await press(panel, 'k')
  await expect(panel.getByLabel('What the screens call it')).toBeFocused()
  await audit(panel, 'order-adding-break')
  await typeLines(panel, [`${LONG} ${LONG.slice(1)}`])
  await expect(titles(panel)).toHaveCount(2)
  await press(panel, 'u', 'Control+Enter')
  await expect(titles(panel)).toHaveCount(3)
  for (const game of ['Skull', `${LONG} ${LONG.slice(1)}`, 'dream', 'domino']) {
    await venue.send('order.add', { step: { kind: 'game', game } })
  }
  await button(panel, 'Move New in Town down').focus()
  await press(panel, 'ArrowDown')
  await expect(titles(panel).nth(1)).toHaveText('New in Town')
  await expect(button(panel, 'Move New in Town down')).toBeFocused()
  await button(panel, 'Remove Skull').click()
  await button(panel, 'Put Skull back').click()
  await expect(titles(panel).nth(3)).toHaveText('Skull')

  await panel.getByLabel('Minutes you have').fill('300')
  await panel.getByLabel('Minutes you have').blur()
  await expect(nextStep(panel)).toContainText('Runs 26 minutes over')
  await audit(panel, 'order-planned')
  await press(panel, 't')
  await panel.getByLabel('Template’s name').fill('Fridays')
  await press(panel, 'Enter')
  await expect(button(panel, 'Rename Fridays')).toBeVisible()
  await audit(panel, 'order-templates')
  await button(panel, 'Rename Fridays').click()
  await panel.getByLabel('New name').fill('Saturdays')
  await audit(panel, 'order-template-rename')
  await press(panel, 'Enter')
  await button(panel, 'Delete Saturdays').click()
  await expect(button(panel, 'Keep it')).toBeFocused()
  await audit(panel, 'order-template-delete')
  await press(panel, 'Escape')

  const [{ id: screenId }] = await venue.view('screens')
  await venue.send('screen.show', { screenId, showing: { kind: 'scenes', scenes: ['order'] } })
  await expect(bigScreen(screen)).toContainText('Up next')
  await audit(screen, 'order-next')
  await inspect(screen, 'order-next', {})
  await venue.set({ message: 'The kitchen closes at ten, so order your pizzas. '.repeat(4) })
  await press(panel, 'g')
  await expect(screen.getByRole('timer')).toContainText(/(10:00|9:\d\d)/)
  await button(panel, '5 more minutes').click()
  await expect(screen.getByRole('timer')).toContainText(/14:\d\d/)
  await audit(screen, 'order-break')
  await inspect(screen, 'order-break', {})

  await venue.kill()
  await venue.serve()
  const again = await venue.openPanel()
  const upNext = again.getByRole('region', { name: 'Up next' })
  await expect(upNext).toContainText(/14:\d\d left/)
  await expect(upNext).toContainText('Check in 3 more players first')
  await venue.send('session.check-in-all', { names: FOUR })
  await expect(upNext).not.toContainText('Check in')
  await audit(again, 'order-break-panel')
  await press(again, 'g')
  await expect(controls(again)).toBeVisible()
  await venue.play({ type: 'end-match' })
  await expect(button(again, 'Start: Tournament')).toBeVisible()
  await step(again, 'g')
  await expect(again.locator('[aria-current=page]')).toHaveText('Tournaments')
  await audit(again, 'order-tournament')
})
