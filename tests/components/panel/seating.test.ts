import { goTo } from '../../pages'
import { expect, FOUR, test } from '../venue'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })

async function enter(field, text) {
  await field.fill(text)
  await field.press('Enter')
}

test('the venue’s tables are added, named, sized, closed and removed, and a draw goes by them', async ({
  venue,
}) => {
  await venue.send('session.check-in-all', { names: [...FOUR, 'Eli', 'Farah'] })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tables')
  for (let table = 0; table < 3; table++) await button(panel, 'Add a table').click()

  await panel.getByLabel('Name of Table 1').fill('Window')
  await venue.send('venue.change-table', { tableId: 1, seats: 2 })
  await panel.getByLabel('Name of Table 1').press('Tab')
  await expect(panel.getByLabel('Seats at Window')).toHaveValue('2')
  await panel.getByLabel('Name of Table 2').fill('window')
  await panel.getByLabel('Name of Table 2').press('Tab')
  await expect(panel.getByText('window is another table’s name')).toBeVisible()
  await expect(panel.getByLabel('Name of Table 2')).toHaveValue('')
  await panel.getByLabel('Close Table 2 tonight').check()
  await button(panel, 'Remove Table 3').click()

  await goTo(panel, 'Tonight')
  await panel.keyboard.press('s')
  await expect(panel.getByRole('dialog')).toContainText(/2 and 4.*At Window and 1 new table\./)
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()
  const { tables } = await venue.view('tables')
  expect(tables.map(({ sitting }) => sitting?.players.length)).toEqual([2, undefined, 4])
})

test('wishes are made on People and on Tonight, which says when they are not met', async ({
  venue,
}) => {
  await venue.send('venue.change-table', { tableId: 2, name: 'Window' })
  await venue.send('sitting.open', { game: 'Azul', players: FOUR, tableId: 1 })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const keepApart = dialog.getByRole('combobox', { name: 'Keep apart from' })
  await goTo(panel, 'People')
  await button(panel, 'Pin Amara to a table, or keep apart').click()
  await dialog.getByRole('combobox', { name: 'Always seat at' }).selectOption('Window')
  await enter(keepApart, 'Zed')
  await expect(dialog).toContainText('Nobody else is called “Zed”')
  await enter(keepApart, 'Che')
  await expect(dialog).toContainText('Kept apart from Chen')
  await button(dialog, 'Close').click()

  await goTo(panel, 'Tonight')
  const unmet = panel.getByRole('status', { name: 'Not seated as asked' })
  await expect(unmet).toContainText('Amara is pinned to Window, but is at Table 1.')
  await expect(unmet).toContainText('Amara and Chen should be kept apart, but are both at Table 1.')
  await button(unmet, 'Move Chen').click()
  await dialog.getByText('Pin to a table, or keep apart').click()
  await button(dialog, 'Stop keeping apart from Amara').click()
  await button(dialog, 'Close').click()
  await button(unmet, 'Leave it so').click()
  await expect(unmet).toBeHidden()
  expect((await venue.view('tables')).unmet).toMatchObject([{ kind: 'pin' }])
})
