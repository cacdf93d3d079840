import { hold } from '../../e2e/summary'
import { goTo } from '../../pages'
import { bigScreen, expect, test, typeLines } from '../venue'

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()

/** Types a table's scores into a score sheet, for an earlier evening if given a date. */
async function score(panel, scores, date) {
  await panel.keyboard.press('s')
  const sheet = panel.getByRole('dialog')
  if (date) await sheet.getByLabel(/^Date/).fill(date)
  await sheet.getByLabel('Game', { exact: true }).fill('Rummy')
  await typeLines(panel, ['', ...Object.keys(scores), '', ...Object.values(scores).map(String)])
  await expect(sheet).toBeHidden()
}

async function expectStandings(panel, expected) {
  await goTo(panel, 'Standings')
  const rows = panel.getByRole('table', { name: 'Standings' }).locator('tbody > tr')
  await expect(rows).toContainText(expected.map(([name]) => name))
  await expect(rows.locator(':scope > :nth-child(7)')).toHaveText(
    expected.map(([, points]) => `${points}`),
  )
}

test('three evenings add up, and follow a correction, a merge and an erasure', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Standings')
  await press(panel, 'New season')
  await panel.getByLabel('Name', { exact: true }).fill('Winter')
  await panel.getByLabel('First day').fill('2025-01-01')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()

  await goTo(panel, 'History')
  await score(panel, { Amara: 30, Benedict: 20, Chen: 10 }, '2025-01-10')
  await score(panel, { Amara: 10, Benedict: 30, Chen: 20 }, '2025-01-10')
  await score(panel, { Amara: 9, Benny: 8, Chen: 7 }, '2025-01-17')
  await score(panel, { Amara: 1, Benedict: 3, Chen: 2 })
  // A table of three gives 5, 3 and 1, and a game of unknown length weighs 1.
  await expectStandings(panel, [
    ['Benedict', 3 + 5 + 5],
    ['Amara', 5 + 1 + 5 + 1],
    ['Chen', 1 + 3 + 1 + 3],
    ['Benny', 3],
  ])

  await goTo(panel, 'History')
  await press(panel.getByRole('article').filter({ hasText: 'Benny' }), 'Correct')
  await panel.getByRole('textbox', { name: /Chen.*score|score.*Chen/i }).fill('70')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('dialog')).toBeHidden()

  await goTo(panel, 'People')
  await press(panel, 'Merge Benny')
  await panel.getByRole('combobox').selectOption({ label: 'Amara' })
  await press(panel.getByRole('dialog'), 'Merge')
  await expect(panel.getByRole('alert')).toContainText('shared a table in Rummy on 2025-01-17')
  await panel.getByRole('combobox').selectOption({ label: 'Benedict' })
  await press(panel.getByRole('dialog'), 'Merge')
  await expect(panel.getByRole('dialog')).toBeHidden()
  expect(await panel.getByRole('alert').count()).toBe(0)
  await expectStandings(panel, [
    ['Benedict', 3 + 5 + 1 + 5],
    ['Chen', 1 + 3 + 5 + 3],
    ['Amara', 5 + 1 + 3 + 1],
  ])

  await goTo(panel, 'People')
  await press(panel, 'Erase Chen')
  await press(panel.getByRole('dialog'), 'Erase')
  await expect(panel.getByRole('dialog')).toBeHidden()
  await venue.kill()
  await venue.serve()
  const screen = await venue.openScreen()
  await hold(venue, 'standings')
  await expect(bigScreen(screen)).toContainText(/Benedict.*14.*Erased player 1.*12.*Amara.*10/)
})
