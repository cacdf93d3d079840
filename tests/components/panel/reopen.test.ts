import { goTo } from '../../pages'
import { bigScreen, controls, expect, test } from '../venue'

const press = (scope, name) => scope.getByRole('button', { name }).click()

test('a corrected match reopens on its new winner, and undo asks before it drops that', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join('Amara')
  await venue.send('match.start', { game: 'domino', players: ['Amara', 'Ben'] })
  await venue.play({ type: 'end-match' })
  await venue.freeTable()
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  const lines = ['Amara', 'Ben'].map((name, score) => ({ players: [name], score }))
  const sheet = { game: 'Domino', decidedBy: 'highest', lines }
  await venue.send('result.correct', { resultId, version, sheet })

  const panel = await venue.openPanel()
  await goTo(panel, 'History')
  await press(panel, 'Reopen')
  await expect(controls(panel).getByRole('listitem')).toContainText(['Ben', 'Amara'])
  await expect(bigScreen(panel).getByRole('listitem')).toContainText(['Ben', 'Amara'])
  await expect(phone.getByRole('heading', { name: 'Corrected result' })).toBeVisible()

  await panel.keyboard.press('z')
  await press(panel.getByRole('dialog'), 'Leave it as it is')
  await expect(bigScreen(panel)).toContainText('Corrected result')
  await panel.keyboard.press('z')
  await press(panel.getByRole('dialog'), 'Drop it')
  await expect(bigScreen(panel)).not.toContainText('Corrected result')
  expect((await venue.send('result.page')).results).toEqual([])
})

test('a match that is voided shows no winner', async ({ venue }) => {
  await venue.start({}, ['Amara', 'Ben'])
  await venue.play(
    { type: 'start-round', category: 'Fruit', words: 1, realCards: true },
    { type: 'count-cards', cards: [9, 7], keys: [0, 0] },
    { type: 'end-match' },
  )
  const panel = await venue.openPanel()
  const [{ id: resultId, version }] = (await venue.send('result.page')).results
  await venue.send('result.void', { resultId, version })
  await expect(bigScreen(panel)).toHaveText('This match does not count')
})
