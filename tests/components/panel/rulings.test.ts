import { expect, test, typeLines } from '../venue'

const press = (scope, name) => scope.getByRole('button', { name }).click()

async function keys(panel, ...names) {
  for (const name of names) await panel.keyboard.press(name)
}

test('a ruling takes a few keys, and on the room’s one display is seen again only after a press', async ({
  venue,
}) => {
  await venue.send('sitting.open', { game: 'Hearts', players: ['Amara', 'Ben'] })
  const lines = [9, 8].map((score, at) => ({ players: [['Amara', 'Ben'][at]], score }))
  await venue.send('result.enter', { sheet: { game: 'Hearts', decidedBy: 'highest', lines } })
  const panel = await venue.openPanel()
  const [dialog, card] = [
    panel.getByRole('dialog'),
    panel.getByRole('article', { name: 'Table 1' }),
  ]
  await expect(card).toContainText('Won by Amara')

  await keys(panel, '1', 'l')
  await expect(dialog).toContainText('Ruling: Hearts')
  await keys(panel, '1', 'Enter')
  await expect(dialog).toContainText('Choose what it is for.')
  await dialog.getByLabel('Note').fill('Peeked')
  await press(dialog, 'Rules error')
  await press(dialog, 'Points off the score')
  await typeLines(panel, ['-2'])
  await expect(card).toContainText('Won by Ben')
  await expect(panel.locator('body')).not.toContainText(/Rules error|Peeked/)

  await keys(panel, '1', 'l')
  await press(dialog, 'Amara')
  await expect(dialog).toContainText('Show earlier rulings')
  await expect(dialog).not.toContainText('Peeked')
  await keys(panel, 'e')
  await expect(dialog).toContainText(/This event.*Rules error: 2 off the score.*Peeked/)
  await press(dialog, 'Undo Rules error')
  await expect(dialog.getByRole('button', { name: 'Redo Rules error' })).toBeVisible()
  await keys(panel, 'Escape')
  await expect(card).toContainText('Won by Amara')
})

test('at a dealt match with a screen of its own, earlier rulings show at once', async ({
  venue,
}) => {
  await venue.openScreen()
  await venue.start()
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await press(panel, 'Menu')
  await keys(panel, 'l')
  await press(dialog, 'Ben')
  await expect(dialog).toContainText('Ben has had no ruling')
  await keys(panel, 's', 'Enter')
  await expect(dialog).toBeHidden()
  await keys(panel, 'l')
  await press(dialog, 'Ben')
  await expect(dialog).toContainText('Slow play: warning')
  await keys(panel, 'Escape')
  await press(panel.locator('.change-bar'), 'Undo')
  await expect(panel.locator('.change-bar')).toContainText('Undone.')
})

test('points off a score that the result does not have wait in the queue', async ({ venue }) => {
  await venue.send('sitting.open', { game: 'Hearts', players: ['Amara', 'Ben'] })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  const queue = panel.getByRole('region', { name: 'Waiting for you' })
  await press(panel, 'More for Table 1')
  await keys(panel, 'l')
  await press(dialog, 'Amara')
  await keys(panel, 'c', 'p', 'Enter')
  await expect(dialog).toBeHidden()
  const lines = ['Amara', 'Ben'].map((name, at) => ({ players: [name], place: at + 1 }))
  await venue.send('result.enter', { sheet: { game: 'Hearts', decidedBy: 'places', lines } })

  await expect(queue).toContainText('A ruling has had no effect')
  await press(queue, 'See the ruling')
  await press(dialog, 'Amara')
  await keys(panel, 'e')
  await expect(dialog).toContainText('No effect')
  await press(dialog, 'Undo Conduct')
  await keys(panel, 'Escape')
  await expect(queue).toBeHidden()
})

test('a sheet says that a ruling waits, and the bar what the result then counts as', async ({
  venue,
}) => {
  await venue.send('sitting.open', { game: 'Tipple', players: ['Amara', 'Ben'] })
  const panel = await venue.openPanel()
  await press(panel, 'More for Table 1')
  await keys(panel, 'l')
  await press(panel.getByRole('dialog'), 'Amara')
  await keys(panel, 'c', 'm', 'Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()
  await keys(panel, '1')
  await expect(panel.getByRole('dialog')).toContainText('Type this game as it was played.')
  await typeLines(panel, ['9', '8'])
  await expect(panel.locator('.change-bar')).toContainText(
    /counts as: 1st .?Ben.? 8, 2nd .?Amara.? 9/,
  )
})
