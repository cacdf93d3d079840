import { LONG } from '../../fixtures/people'
import { goTo } from '../../pages'
import { audit } from '../audit'
import { expect, FOUR } from '../venue'
import { test } from './stage'

test('the venue’s tables, a player’s wishes and those that are unmet pass axe', async ({
  venue,
}) => {
  await venue.send('venue.change-table', { tableId: 2, name: 'The big window, upstairs', seats: 6 })
  await venue.send('sitting.open', { game: 'Azul', players: [LONG, ...FOUR], tableId: 1 })
  const players = await venue.view('players')
  const [playerId, otherId] = [LONG, 'Ben'].map(
    (name) => players.find((one) => one.name === name).id,
  )
  await venue.send('wish.pin', { playerId, tableId: 2 })
  await venue.send('wish.keep-apart', { playerIds: [playerId, otherId], apart: true })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tables')
  await expect(panel.getByRole('row').last()).toContainText(LONG)
  await audit(panel, 'venue-tables')

  await goTo(panel, 'Tonight')
  const move = panel.getByRole('button', { name: `Move ${LONG}` })
  await expect(move).toHaveCount(2)
  await audit(panel, 'unmet-wishes')
  await move.first().click()
  await panel.getByText('Pin to a table, or keep apart').click()
  await expect(panel.getByText('Kept apart from Ben')).toBeVisible()
  await audit(panel, 'wishes')
})
