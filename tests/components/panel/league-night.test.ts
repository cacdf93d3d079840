import { goTo } from '../../pages'
import { controls, expect, test, typeLines } from '../venue'

const press = (scope, name) => scope.getByRole('button', { name }).click()
const table = (panel, number) => panel.getByRole('article', { name: `Table ${number}` })
const namesAt = (panel, number) => table(panel, number).getByRole('listitem')

test('a league night runs from check-in to its end', async ({ venue }) => {
  for (const name of ['Amara', 'Ben', 'Chen', 'Dita']) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await press(panel, 'Check people in')

  await expect(panel.getByRole('combobox', { name: 'Check in' })).toBeFocused()
  await typeLines(panel, ['am'])
  await expect(panel.getByRole('listbox')).toContainText('Which one?')
  await panel.keyboard.press('ArrowDown')
  await panel.keyboard.press('Enter')
  await typeLines(panel, ['chen', 'Dit', 'Femi', 'Gus'])
  await panel.keyboard.insertText('Half typed')
  await panel.getByRole('heading', { name: 'Who is here?' }).click()
  await press(panel, 'Ben')
  await press(panel, 'Dita')
  await panel.keyboard.press('s')
  await expect(dialog).toContainText('7 players: 4 and 3')
  await press(dialog, 'Draw the tables')
  await panel.keyboard.press('d')
  await press(dialog, 'Take this round back')
  await expect(table(panel, 1)).toBeHidden()
  await panel.keyboard.press('s')
  await panel.keyboard.press('Control+Enter')
  await expect(namesAt(panel, 2)).toHaveCount(3)
  await press(panel, 'End the evening')
  await expect(dialog.getByRole('button', { name: 'Scores for' })).toHaveCount(2)
  await press(dialog, 'Not yet')

  await panel.keyboard.press('c')
  await typeLines(panel, ['Hana'])
  await press(panel, 'Seat Hana')
  await expect(panel.getByText('Hana: Table 2')).toBeVisible()
  const [swapped] = await namesAt(panel, 1).allInnerTexts()
  await press(table(panel, 2), 'Hana')
  await press(dialog, `Swap with ${swapped}`)
  await expect(namesAt(panel, 1).first()).toHaveText('Hana')
  for (const [from, to] of [
    [2, 1],
    [1, 2],
  ]) {
    await table(panel, from).getByRole('button', { name: swapped }).press('Enter')
    await panel.keyboard.press('Enter')
    await panel.keyboard.press(String(to))
    await expect(table(panel, to)).toContainText(swapped)
    await expect(dialog).toBeHidden()
  }
  await panel.keyboard.press('e')
  await expect(dialog).toContainText('8 here')
  await press(dialog, 'Close')

  const lines = (await namesAt(panel, 1).allInnerTexts()).map((name, score) => ({
    players: [name],
    score,
  }))
  await press(table(panel, 1), 'Scores')
  await expect(dialog.getByRole('heading', { name: 'Table 1, round 1' })).toBeVisible()
  await panel.keyboard.insertText('Ca')
  await expect(dialog.getByRole('option', { name: 'Call Me' })).toBeVisible()
  await dialog.getByRole('combobox', { name: 'Game' }).clear()
  await typeLines(panel, ['Azul', '40', '30', '20'])
  const { change } = await venue.send('result.enter', {
    sheet: { game: 'Azul', decidedBy: 'highest', lines },
  })
  await typeLines(panel, ['10'])
  const question = panel.getByRole('dialog', { name: 'Is this another game?' })
  await expect(question).toContainText('since this sheet was opened')
  await venue.send('change.reverse', { change })
  await press(question, 'Yes, count both')
  await expect(table(panel, 1)).toContainText(/finished.*Azul.*Hana 40.*Won by Hana/)
  await expect(panel.getByRole('region', { name: 'Latest results' })).toContainText('Azul Hana, 40')

  await press(table(panel, 2), 'More for')
  await press(dialog, 'Deal one of our games')
  await expect(dialog.getByRole('list', { name: 'Seats' })).toContainText(swapped)
  await press(dialog, 'Start the match')
  await expect(controls(panel)).toBeVisible()
  await goTo(panel, 'Tonight')

  await press(table(panel, 1), 'Hana')
  await press(dialog, 'Gone home')
  await panel.keyboard.press('s')
  await expect(dialog).toContainText('3 players: 1 table of 3')
  await panel.keyboard.press('Enter')
  await expect(dialog).toBeHidden()
  await expect(table(panel, 2)).toContainText(/round 1.*Call Me.*On no screen/)

  await press(panel, 'End the evening')
  await expect(dialog).toContainText('1 unfinished game')
  await expect(dialog.getByRole('button', { name: 'Table 1, round 2' })).toBeVisible()
  await press(dialog, 'End it anyway')
  await expect(panel.getByText('The evening has ended')).toBeVisible()
  await press(panel, 'Carry on')
  await expect(panel.getByText('The evening has ended')).toBeHidden()
  await expect(panel.getByRole('list', { name: 'Matches set aside' })).toContainText(swapped)
})
