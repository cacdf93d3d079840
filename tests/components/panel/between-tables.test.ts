import { IN_ORDER } from '../../fixtures/people'
import { bigScreen, controls, expect, FOUR, test } from '../venue'

const OTHERS = ['Eli', 'Farah', 'Gus', 'Hana']

/** 3:3 at two tables, with the panel at the first. */
async function twoTables(venue) {
  for (const [index, players] of [FOUR, OTHERS].entries()) {
    const match = { game: 'three-three', players, options: IN_ORDER, tableId: index + 1 }
    await venue.send('match.start', match)
  }
  const panel = await venue.openPanel()
  await panel.keyboard.press('1')
  await expect(title(panel)).toHaveText('Table 1')
  return panel
}

const title = (panel) => controls(panel).getByRole('heading', { level: 1 })

async function goToTable(panel, number) {
  await panel.getByRole('button', { name: 'Back to Tonight' }).click()
  await panel.keyboard.press(String(number))
  await expect(title(panel)).toHaveText(`Table ${number}`)
}

const matchAt = (venue, tableId) =>
  venue.asReferee(async (referee) => {
    await referee.do('table.look', { tableId })
    return referee.match
  })

test('what is typed, enlarged or heard at one table stays there', async ({ venue }) => {
  const panel = await twoTables(venue)
  for (const key of '1t') await panel.keyboard.press(key)
  await panel.getByLabel('The question').fill('Tall?')
  await goToTable(panel, 2)
  await panel.keyboard.press('2')
  await expect(controls(panel)).toContainText('Farah asks')
  await expect(panel.getByLabel('The question')).toBeHidden()
  await expect(panel.getByRole('alert')).toBeHidden()

  for (const key of 'e3') await panel.keyboard.press(key)
  expect((await matchAt(venue, 2)).spotlight).not.toBeNull()
  panel.heard()
  await goToTable(panel, 1)
  await expect(panel.getByLabel('The question')).toHaveValue('Tall?')
  await expect(bigScreen(panel)).not.toContainText('Farah')
  expect((await matchAt(venue, 2)).spotlight).toBeNull()
  expect(panel.heard()).toEqual([])
})

test('rulings that are queued when the panel moves on go to the table that they were made at', async ({
  venue,
}) => {
  const panel = await twoTables(venue)
  await panel.keyboard.press('1')
  const catchUp = panel.network.slow()
  for (const key of '123') await panel.keyboard.press(key)
  await panel.getByRole('button', { name: 'Back to Tonight' }).click()
  await panel.keyboard.press('2')
  catchUp()
  await expect(title(panel)).toHaveText('Table 2')
  await panel.keyboard.press('4')
  expect((await matchAt(venue, 1)).view.table.phase.yes).toHaveLength(3)
  expect(await matchAt(venue, 2)).toMatchObject({
    revision: 1,
    view: { table: { phase: { asker: 3 } } },
  })
})
