import { goTo } from '../../pages'
import {
  group,
  heat,
  openTournamentPage,
  places,
  podium,
  press,
  seatedAt,
} from '../../e2e/tournament-panel'
import { expect, test, typeLines } from '../venue'

test('seven players finish a double elimination, despite a wrong winner and a withdrawal', async ({
  venue,
}) => {
  const panel = await openTournamentPage(venue)
  await panel.keyboard.press('n')
  await typeLines(panel, 'Amara Ben Chen Dita Eli Femi Gus'.split(' '))
  await press(panel, 'Double elimination')
  await panel.getByLabel('A second final').check()
  await panel.getByRole('button', { name: /^Start/ }).click()
  const question = panel.getByRole('dialog', { name: 'Reopen heats' })
  const next = group(panel, 'At the tables').getByRole('article').first()

  async function win(title, seat = 0) {
    const seated = await seatedAt(heat(panel, title))
    await press(heat(panel, title), `${seated[seat]} won`)
    await expect(panel.getByText(`Saved: ${title}, won by ${seated[seat]}.`)).toBeVisible()
    return seated
  }

  await press(panel, 'Take back the draw')
  await press(panel, 'Take it back Ctrl Enter')
  await expect(panel.getByRole('list', { name: 'Seeds' })).toBeVisible()
  await panel.getByRole('button', { name: /^Start/ }).click()
  await expect(panel.getByText(/^Bye for/).first()).toBeVisible()
  const [opening, semi] = ['Winners’ round 1, heat 2', 'Winners’ round 2, heat 1']
  const [reported, real] = await win(opening)
  const [untouched] = await seatedAt(heat(panel, 'Winners’ round 1, heat 3'))
  await heat(panel, 'Winners’ round 1, heat 3')
    .getByRole('button', { name: 'Enter result' })
    .click()
  await press(panel.getByRole('group', { name: 'Finishing order' }), untouched)
  await expect(panel.getByRole('dialog').locator('.place')).toHaveText(['1st', '2nd'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByText(`heat 3, won by ${untouched}.`)).toBeVisible()
  await win(semi)

  await press(heat(panel, opening), 'Void')
  await press(question, 'Leave it as it is')
  await press(heat(panel, opening), 'Correct')
  await panel.getByLabel(`Place for ${reported}`).fill('3')
  await panel.keyboard.press('Control+Enter')
  await expect(question.getByRole('listitem')).toHaveText([new RegExp(`^${semi}: .*${reported}`)])
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('dialog')).toContainText('Nothing was changed.')
  await panel.keyboard.press('Control+Enter')
  await press(question, 'Reopen them')
  await expect(heat(panel, semi).getByRole('button', { name: `${real} won` })).toBeVisible()
  await expect(heat(panel, 'Winners’ round 1, heat 3').locator('.ahead bdi')).toHaveText(untouched)

  await win(semi)
  await goTo(panel, 'History')
  await panel.getByText('Changes', { exact: true }).click()
  await press(panel.getByRole('listitem').filter({ hasText: 'Corrected' }), 'Reverse')
  await expect(question).toContainText(semi)
  await press(question, 'Leave it as it is')
  await goTo(panel, 'Tournaments')

  await panel.getByLabel('Find a name').fill(untouched)
  await press(panel, `Drop out ${untouched}`)
  await expect(panel.getByRole('button', { name: `Bring back ${untouched}` })).toBeVisible()
  await panel.getByLabel('Find a name').fill('')
  await press(panel, 'Entrants E')
  await panel.keyboard.press('k')
  await panel.getByRole('button', { name: semi }).first().press('Enter')
  await expect(panel.getByRole('dialog')).toContainText(semi)
  await panel.keyboard.press('Escape')
  await press(panel, 'Heats H')

  let champion
  const finished = panel.getByRole('list', { name: 'Podium' })
  while (!(await finished.isVisible()))
    [champion] = await win(await next.getAttribute('aria-label'))
  await expect(podium(panel).first()).toContainText(champion)
  await expect(places(panel)).toHaveText(['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'])
  await panel.getByLabel('Find a name').fill(untouched)
  await expect(panel.getByText(`: ${untouched} dropped out.`)).toHaveCount(2)
})
