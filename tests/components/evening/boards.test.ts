import { titleOf } from '../../e2e/summary'
import { bigScreen, expect, test } from '../venue'

const press = (within, name) => within.getByRole('button', { name }).click()

async function quizOf(venue, teams) {
  const { sheetId } = await venue.send('sheet.open', { subject: { kind: 'blank' } })
  const edit = (...edits) => venue.send('sheet.edit', { sheetId, edits })
  const names = Array.from({ length: teams }, (_, at) => `${'W'.repeat(40)} ${at}`)
  await edit(
    { type: 'game', game: 'Pub quiz' },
    ...names.map((name, at) => ({ type: 'team', key: `t${at}`, name })),
  )
  return (team, text) => edit({ type: 'cell', line: `t${team}`, slot: '0.0', text })
}

test('a quiz is put on a screen before it begins, and turns its pages while it is marked', async ({
  venue,
}) => {
  const mark = await quizOf(venue, 30)
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  await press(panel, /^Screen 1/)
  await press(panel.getByRole('group', { name: 'Score sheets' }), 'Pub quiz')
  await expect(panel.getByRole('region', { name: 'Screens' })).toContainText(
    'Score sheet: Pub quiz',
  )
  await expect(bigScreen(screen)).toContainText(/Page 1 of 2.*No scores yet/)

  for (const team of [0, 1, 2, 3]) {
    await mark(team, '7')
    await venue.pass(3000)
  }
  expect(await bigScreen(screen).innerText()).toMatch(/Round 1\s*Page 2 of 2/)
})

test('with no screen, a sheet goes on the panel’s own display from its dialog', async ({
  venue,
}) => {
  await venue.send('sitting.open', { game: 'Hearts', players: ['Noor', 'Priya'] })
  const panel = await venue.openPanel()
  await press(panel.getByRole('article', { name: 'Table 1' }), 'Scores')
  await panel.getByLabel('Round 1 for Noor').fill('26')
  await press(panel, 'Show on this display')
  await venue.pass(2000)
  expect(await titleOf(panel).innerText()).toBe('Hearts')
  await expect(bigScreen(panel)).toContainText(/Table 1.*Lowest wins.*Noor.*26/)
  await expect(panel.getByRole('dialog')).toBeHidden()
})
