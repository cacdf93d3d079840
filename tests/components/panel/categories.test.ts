import { goTo } from '../../pages'
import { controls, expect, test } from '../venue'

test('a pasted pack is drawn from, across matches, until none is left', async ({ venue }) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Call Me categories')
  await panel.getByLabel('Built-in categories').uncheck()
  await panel.getByRole('button', { name: 'Add a pack' }).click()
  await panel.getByLabel('Name of the pack').fill('Office')
  await panel.getByLabel('Categories, one a line').fill('- Biscuits\n- Meeting rooms (12)')
  await expect(panel.getByRole('dialog')).toContainText('Line 2 asks for 12 words')
  await panel.getByLabel('Categories, one a line').fill('- Biscuits\n- Meeting rooms (2)')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByLabel('Office (2)')).toBeChecked()

  const field = controls(panel).getByLabel('Category', { exact: true })
  const drawn = []
  for (let match = 0; match < 2; match += 1) {
    await venue.start()
    await expect(field).toBeVisible()
    const category = await field.inputValue()
    drawn.push([category, await panel.getByLabel('Words in a Game Name').inputValue()])
    await venue.play({ type: 'start-round', category, words: 1 })
    await expect(field).toBeHidden()
  }
  expect(drawn.sort()).toEqual([
    ['Biscuits', '1'],
    ['Meeting rooms', '2'],
  ])

  await venue.start()
  await expect(field).toHaveValue('')
  await expect(controls(panel)).toContainText('None left: type one')
  await field.fill('biscuits')
  await expect(controls(panel)).toContainText('Played tonight')
})
