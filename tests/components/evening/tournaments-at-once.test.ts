import { group, heat, openTournamentPage, press, started } from '../../e2e/tournament-panel'
import { expect, test } from '../venue'

const format = { kind: 'single', thirdPlace: false }
const alone = (...names) => names.map((name) => ({ players: [name] }))

test('the host moves between two tournaments, undoes a forfeit, and saves one for later', async ({
  venue,
}) => {
  await started(venue, alone('Amara', 'Ben'), { format })
  await started(venue, alone('Chen', 'Dita'), { format, name: 'Azul Open' })
  const panel = await openTournamentPage(venue)
  await expect(heat(panel, 'Final')).toContainText('Amara')

  await press(panel, 'Azul Open')
  await expect(heat(panel, 'Final')).toContainText('Chen')
  await press(heat(panel, 'Final'), 'Forfeit')
  await press(panel, 'Forfeit: Chen')
  await expect(heat(panel, 'Final')).toContainText('forfeited')
  await panel.keyboard.press('z')
  await expect(group(panel, 'At the tables')).toContainText('Table 2')

  await panel.getByRole('button', { name: /^Save it for later/ }).click()
  await expect(panel.getByRole('list', { name: 'Tonight' })).toContainText('Winter Cup')
  await press(panel, 'Carry on tonight: Azul Open')
  await expect(group(panel, 'At the tables')).toContainText('Chen')
})
