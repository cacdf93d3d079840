import { goTo } from '../pages'
import { audit } from './audit'
import { inspect, SIZES } from './inspect'
import { test } from './scenes/stage'
import { bigScreen, controls, expect, step, typeLines } from './venue'

const FIRST_NAMES = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jun Kemi Luis Mira Noor'.split(' ')

test('fourteen are typed in, split into teams, play, and get new team-mates @release', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await typeLines(panel, FIRST_NAMES)
  await panel.getByRole('radio', { name: 'Secret Friend' }).check()
  await audit(panel, 'groups-tonight')
  await panel.getByRole('button', { name: 'Split the group' }).click()

  const dialog = panel.getByRole('dialog', { name: 'Secret Friend for 14 people' })
  const team = (name) => dialog.getByRole('region', { name }).getByRole('listitem')
  await expect(dialog.getByRole('status')).toHaveText('A Keeper and 3 teams of 4 or 5')
  await panel.keyboard.press('m')
  await expect(dialog.getByRole('status')).toHaveText('A Keeper and 4 teams of 3 or 4')
  const mover = await team('Red team').first().innerText()
  await team('Red team').first().getByRole('button').click()
  await audit(panel, 'groups-dialog')
  await dialog.getByRole('region', { name: 'Yellow team' }).getByText('Move here').click()
  await panel.keyboard.press('Control+Enter')

  const card = (name) => bigScreen(panel).getByRole('article', { name })
  await expect(card('Yellow team')).toContainText(mover.trim())
  await audit(panel, 'groups-teams')
  await inspect(panel, 'groups-14', { panel: true, sizes: [SIZES[1]] })
  await step(panel)
  await expect(card('Yellow team')).toBeHidden()
  await panel.keyboard.press('m')
  await inspect(panel, 'groups-menu', { panel: true, sizes: [SIZES[1]] })
  await panel.keyboard.press('w')
  await controls(panel).getByLabel('Latecomer’s name').fill('Oz')
  await panel.keyboard.press('Enter')
  await expect(bigScreen(panel)).toContainText('Oz')
  await step(panel)

  await venue.play({ type: 'end-match' })
  await inspect(panel, 'groups-after', { panel: true, sizes: [SIZES[1]] })
  await controls(panel).getByRole('button', { name: 'Again in new teams' }).click()
  await panel.getByRole('button', { name: 'Separate tables' }).click()
  await expect(panel.getByRole('dialog').getByRole('status')).toHaveText('15 players: 5, 5 and 5')
  await audit(panel, 'groups-tables')
  await panel.getByRole('button', { name: 'Seat and deal at 3 tables' }).click()
  await expect(panel.getByRole('article').getByRole('button', { name: /^Referee/ })).toHaveCount(3)
  await goTo(panel, 'History')
  await panel.getByRole('button', { name: 'Rename teams' }).click()
  await audit(panel, 'groups-rename')
})
