import { goTo } from '../../pages'
import { expect, test } from '../venue'

const button = (scope, name) => scope.getByRole('button', { name })

/** Each fills in a dialog, and gives the name of the button that sends it. */
const DIALOGS = {
  async 'a bonus'(panel) {
    await goTo(panel, 'History')
    await button(panel, /^Bonus/).click()
    await panel.getByRole('combobox', { name: 'Player' }).pressSequentially('Amara\n')
    await panel.getByLabel('Points: 2, or -2').fill('2')
    await panel.getByLabel('Reason').fill('Brought a friend')
    return 'Give the points'
  },
  async 'a season'(panel) {
    await goTo(panel, 'Standings')
    await button(panel, 'New season').click()
    await panel.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Spring')
    return 'Save season'
  },
  async 'a private event'(panel) {
    await goTo(panel, 'Private events')
    await button(panel, 'Start a private event').click()
    return 'Start'
  },
  async 'an import'(panel) {
    await goTo(panel, 'Import and export')
    const picker = panel.getByRole('group', { name: 'Import players' }).locator('input')
    await picker.setInputFiles({ name: 'players.csv', buffer: Buffer.from('name\nBen\nChen') })
    return /^Import/
  },
  async 'a restore'(panel, { refereeUrl }) {
    const headers = { Authorization: `Bearer ${refereeUrl.split('token=')[1]}` }
    const backup = await fetch(new URL('/api/backup', refereeUrl), { headers })
    await goTo(panel, 'Backups')
    const picker = panel.locator('header input[type=file]')
    await picker.setInputFiles({ name: 'saved.db', buffer: await backup.arrayBuffer() })
    return 'Restore'
  },
}

test.for(Object.keys(DIALOGS))(
  'the input guard stays up until a slow host has answered %s',
  async (what, { venue }) => {
    await venue.send('player.add', { name: 'Amara' })
    const panel = await venue.openPanel()
    const send = button(panel.getByRole('dialog'), await DIALOGS[what](panel, venue))
    const isGuarding = () => panel.document.documentElement.hasAttribute('data-guarding')
    await expect(send).toBeEnabled()
    await send.focus()

    const catchUp = panel.network.slow()
    await panel.keyboard.press('Enter')
    await venue.pass(1000)
    expect(isGuarding()).toBe(true)

    catchUp()
    await expect(panel.getByRole('dialog')).toBeHidden()
    await venue.pass(1000)
    expect(isGuarding()).toBe(false)
  },
)
