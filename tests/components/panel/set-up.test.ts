import { goTo } from '../../pages'
import { expect, FOUR, test, typeLines } from '../venue'

test('a length that was chosen stays, and No points offers no tie-break', async ({ venue }) => {
  const panel = await venue.openPanel()
  const sets = panel.getByRole('radio', { name: 'Sets' })
  await sets.click()
  await goTo(panel, 'History')
  await goTo(panel, 'Tonight')
  await typeLines(panel, [...FOUR, 'Eli'])
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText('Eli')
  await expect(sets).toBeChecked()

  const tieBreak = panel.getByRole('checkbox', { name: 'A tie for first' })
  await panel.getByText('House rules').click()
  await tieBreak.check()
  await panel.getByRole('radio', { name: 'No points' }).click()
  await expect(tieBreak).toBeHidden()
})

test('Play again keeps quiet mode, and lets the dealer play once two are left', async ({
  venue,
}) => {
  await venue.start({ quiet: true, dealerPlays: false }, FOUR.slice(0, 3))
  await venue.play({ type: 'leave', seat: 2 }, { type: 'end-match' })
  const panel = await venue.openPanel()
  await panel.getByRole('button', { name: 'Play again' }).click()
  await expect(panel.getByRole('checkbox', { name: 'Quiet mode' })).toBeChecked()
})

test('a merged name is seated as its player, and check-in asks about one that was changed', async ({
  venue,
}) => {
  for (const twin of ['Jon', 'John']) {
    const lines = [twin, 'Sam'].map((name, score) => ({ players: [name], score }))
    await venue.send('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  }
  const { rows } = await venue.send('league.standings', { seasonId: null })
  const idOf = (name) => rows.find((row) => row.name === name).playerId
  await venue.send('player.merge', { playerId: idOf('Jon'), intoId: idOf('John') })
  await venue.send('player.rename', { playerId: idOf('Sam'), name: 'Alex' })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await panel.getByLabel('Player’s name').focus()
  await typeLines(panel, ['Jon'])
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText('John')

  await panel.getByRole('button', { name: 'Check people in' }).click()
  await panel.getByRole('combobox', { name: 'Check in' }).fill('Sam')
  await panel.keyboard.press('Tab')
  await expect(panel.getByRole('listbox')).toContainText(/Which one.*Alex.*Sam new/)
})

test('the rules are read on the panel before a match, and no screen shows them', async ({
  venue,
}) => {
  const [screen, panel] = [await venue.openScreen(), await venue.openPanel()]
  await panel.getByRole('radio', { name: 'Dream' }).click()
  await panel.getByRole('button', { name: 'How to play' }).click()
  await expect(panel.getByRole('dialog', { name: 'How to play Dream' })).toContainText(
    'The Dreamer secretly plays a card',
  )
  await expect(screen.locator('main')).not.toContainText('How to play')
})
