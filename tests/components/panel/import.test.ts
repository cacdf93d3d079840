import { goTo } from '../../pages'
import { expect, test } from '../venue'

const SHEET = `When,Game,Who,Tally
03/04/2026,Golf,Amara,41
03/04/2026,Golf,<b>Ben</b>,38`

const asFile = (text) => ({ name: 'league.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

test('the preview asks what it cannot tell, shows problems, and imports what it showed', async ({
  venue,
}) => {
  await venue.send('player.add', { name: 'Amara' })
  const panel = await venue.openPanel()
  await goTo(panel, 'Import and export')
  const picker = panel.getByRole('group', { name: 'Import results' }).locator('input')
  const dialog = panel.getByRole('dialog')
  const press = (name) => dialog.getByRole('button', { name }).click()
  const apply = dialog.getByRole('button', { name: /^Import/ })

  await picker.setInputFiles(asFile('date,game,player,score\nsoon,Go,Amara,1\n2026-01-09,Go,Cy,2'))
  await expect(dialog.getByRole('region', { name: 'Problems' })).toContainText('line 2')
  await expect(apply).toBeDisabled()
  await press('Cancel')

  await picker.setInputFiles(asFile(SHEET))
  await dialog.getByRole('combobox', { name: 'Who' }).selectOption('Player')
  await dialog.getByRole('combobox', { name: 'Tally' }).selectOption('Score')
  await expect(apply).toBeDisabled()
  await press('3 April 2026')
  await press('Lowest wins')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('1st <b>Ben</b> (38)')
  await expect(dialog.getByRole('region', { name: 'matched players' })).toContainText('Amara')
  await apply.click()
  await expect(panel.getByText('Added 1 result and 1 player from league.csv.')).toBeVisible()
  const { results } = await venue.send('result.page')
  expect(results).toMatchObject([{ date: '2026-04-03', lowestWins: true }])

  await picker.setInputFiles(asFile('Date,Amara,Dee,Won\n20-03-06,7,8,9'))
  await press('Year first')
  await dialog.getByRole('textbox', { name: 'Which game' }).pressSequentially('Ticket to Ride')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('Ticket to Ride')
  await expect(dialog).toContainText('“Won” are not read')
  await press('Cancel')

  await picker.setInputFiles(asFile('Date,Amara,Dee,Pot,Elo,Result\n2026-01-09,7,8,9,6,Lost'))
  const answer = (question, name) =>
    dialog.getByRole('group', { name: question }).getByRole('button', { name }).click()
  await expect(apply).toBeDisabled()
  await answer('Is “Elo” a player?', 'Yes')
  await expect(dialog.getByRole('combobox', { name: 'Elo' })).toHaveValue('player-score')
  await answer('Is “Pot” a player?', 'No')
  await answer('who won or lost', 'Everyone')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('and Elo lost')
  await expect(apply).toBeEnabled()
  await press('Cancel')

  await picker.setInputFiles(asFile('Date,Game,Amara,Dee,Winner\n2026-01-09,Embers,25,25,Both'))
  await answer('Is it a co-operative game?', 'Yes')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('and Dee won')
  await press('Cancel')

  await picker.setInputFiles(asFile('Name,18 Dec,8 Jan\nAmara,5,3\nDee,1,2'))
  await dialog.getByRole('textbox', { name: 'Year' }).pressSequentially('2025')
  await expect(dialog.getByRole('region', { name: 'League points' })).toContainText('Amara 8')
  await press('One game’s scores')
  await dialog.getByRole('textbox', { name: 'Which game' }).pressSequentially('Hearts')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('1st Dee (1)')
  await expect(dialog).toContainText('won by the lowest score: Hearts')
  await press('Cancel')

  await picker.setInputFiles(asFile('Game,Players\nGo,"Dee, Amara"'))
  await dialog.getByRole('group', { name: 'no dates' }).locator('input').fill('2026-01-09')
  await answer('in finishing order', 'Yes')
  await expect(dialog.getByRole('region', { name: 'Results' })).toContainText('1st Dee')
  await press('Cancel')

  await panel.getByRole('button', { name: 'Paste names' }).click()
  await dialog.getByRole('textbox').fill('Chen\nAMARA')
  await press('Preview')
  await apply.click()
  await expect(panel.getByText('Added 1 player from the pasted names.')).toBeVisible()
})
