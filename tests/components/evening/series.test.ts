import { PRESETS } from '@shared/ranking/presets'
import { heat, openTournamentPage, press, seatedAt, started } from '../../e2e/tournament-panel'
import { expect, FOUR, test, typeLines } from '../venue'

const format = { kind: 'single', thirdPlace: false }
const entrants = FOUR.map((name) => ({ players: [name] }))
const figures = (card) => card.locator('li > b')

test('a series is typed game by game, or pressed as its count with a game loss in it', async ({
  venue,
}) => {
  const tournamentId = await started(venue, entrants, { format, rules: PRESETS['card-game'] })
  const panel = await openTournamentPage(venue)
  const [typed, pressed] = [heat(panel, 'Semi-final 1'), heat(panel, 'Semi-final 2')]
  await expect(typed).toContainText('Best of 3')
  await expect(panel.getByRole('timer')).toHaveText('60:00')
  const [[first], [offender]] = [await seatedAt(typed), await seatedAt(pressed)]

  await typed.getByRole('button', { name: 'Enter result' }).click()
  await expect(panel.getByLabel(`Game 1 for ${first}`)).toBeFocused()
  await typeLines(panel, ['11', '9', '2', '11'])
  await press(panel, `${first} won game 3`)
  await expect(panel.getByRole('dialog')).toContainText('wins 2–1.')
  await panel.keyboard.press('Control+Enter')
  await expect(figures(typed)).toHaveText(['2', '1'])

  await venue.send('ruling.give', {
    subject: { kind: 'heat', tournamentId, heat: 1 },
    playerId: (await venue.view('players')).find(({ name }) => name === offender).id,
    infraction: 'late',
    penalty: 'game-loss',
  })
  await press(pressed, `${offender} won 2–1`)
  await expect(figures(pressed)).toHaveText(['2', '1'])
  expect(await venue.view('scoreSheets')).toEqual([])
})
