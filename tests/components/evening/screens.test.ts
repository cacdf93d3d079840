import { enter, inOrder, titleOf } from '../../e2e/summary'
import { bigScreen, expect, FOUR, test } from '../venue'

const boxOf = (panel) => panel.getByRole('region', { name: 'Screens' })
const press = (within, name) => within.getByRole('button', { name }).click()

test('each screen is changed in two presses, and named and forgotten in the same place', async ({
  venue,
}) => {
  await enter(venue, 'Azul', inOrder(FOUR))
  await venue.send('sitting.open', { game: 'Wingspan', players: ['Noor', 'Priya'] })
  const [bar, door] = [await venue.openScreen(), await venue.openScreen()]
  const panel = await venue.openPanel()
  const [box, dialog] = [boxOf(panel), panel.getByRole('dialog')]
  await expect(box).toContainText(/Screen 1.*Automatic: the room.*Screen 2/)

  await panel.keyboard.press('v')
  await panel.keyboard.press('s')
  await press(box, /Screen 2/)
  await press(dialog, /Table 1/)
  expect(await titleOf(bar).innerText()).toBe('Standings')
  await expect(bigScreen(door)).toContainText(/Table 1.*Wingspan.*Noor.*Priya/)

  await press(box, /Screen 1/)
  await dialog.getByLabel('In turn: Results').check()
  expect(await titleOf(bar).innerText()).toBe('Tonight’s results')
  await dialog.getByLabel('The screen’s name').fill('Bar TV')
  await press(dialog, 'Rename')
  await press(dialog, /Next: Screen 2/)
  await press(dialog, 'Forget this screen')
  await expect(door.getByRole('alert')).toContainText('This is no longer a screen')
  await bar.reload()
  await expect(box).toContainText(/Bar TV.*Results, League standings/)
  expect(await box.innerText()).not.toMatch(/Screen \d/)

  await press(box, 'Message')
  await expect(dialog).toContainText('No screen would show it')
  await dialog.getByLabel('Message to the room').fill('Last orders')
  await press(dialog, 'Save')
  await panel.keyboard.press('v')
  await panel.keyboard.press('m')
  await expect(bigScreen(bar)).toContainText('Last orders')
})

test('with no screen, the panel’s own display shows a scene until Esc', async ({ venue }) => {
  await enter(venue, 'Azul', inOrder(FOUR))
  await venue.send('sitting.open', { game: 'Wingspan', players: ['Noor', 'Priya'] })
  const panel = await venue.openPanel()
  const keepsAwake = () => venue.running.host.features.screens.isShowing()
  await panel.keyboard.press('v')
  await panel.keyboard.press('r')
  expect([await titleOf(panel).innerText(), keepsAwake()]).toEqual(['Tonight’s results', true])
  await panel.keyboard.press('Escape')
  await expect(boxOf(panel)).toContainText('This display')
  expect(keepsAwake()).toBe(false)
})

test('a deal sounds only on the screen of its table, and a break’s end not there', async ({
  venue,
}) => {
  const open = async (screenId, showing) => {
    const page = await venue.open(`${venue.screenUrl}&screen=${screenId}`)
    await venue.send('screen.show', { screenId, showing })
    return page
  }
  const screens = [
    await open('table', { kind: 'table', tableId: 1 }),
    await open('bar', { kind: 'scenes', scenes: ['timer'] }),
  ]
  const sounded = () => screens.map((page) => page.heard().length > 0)
  await venue.startRound(['cube', 'octahedron'])
  sounded()
  await venue.deal()
  expect(sounded()).toEqual([true, false])

  await venue.send('order.add', { step: { kind: 'break', minutes: 1 } })
  const [{ id: stepId }] = (await venue.view('order')).slots
  await venue.send('order.start', { stepId, as: 'break' })
  await venue.pass(61_000)
  expect(sounded()).toEqual([false, true])
})
