import { pair } from '../../electron/pairing'
import { goTo } from '../../pages'
import { controls, expect, test } from '../venue'

const tabsOf = (page, name) => page.getByRole('navigation', { name }).getByRole('button')
const button = (page, name) => page.getByRole('button', { name })

test('with one table the app opens in its match, and Esc goes out and back', async ({ venue }) => {
  await venue.startRound(['cube', 'change-name'])
  const panel = await venue.openPanel()
  await expect(controls(panel)).toBeVisible()
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('article', { name: 'Table 1' })).toBeVisible()
  await expect(panel.getByRole('region', { name: 'Waiting for you' })).toBeHidden()
  await goTo(panel, 'History')
  await panel.keyboard.press('Escape')

  // Whatever is half done has Esc first: the menu, and a name that is being typed.
  for (const key of ['m', 'Escape']) await panel.keyboard.press(key)
  await venue.deal(2)
  await expect(panel.getByRole('textbox', { name: 'New Game Name' })).toBeFocused()
  await controls(panel).getByRole('heading').first().click()
  await panel.keyboard.press('Escape')
  await expect(controls(panel)).toBeVisible()

  for (const key of ['m', 's']) await panel.keyboard.press(key)
  await expect(controls(panel)).toBeHidden()
  expect((await venue.view('tables')).tables[0].sitting).toBeNull()
  expect(await venue.view('openMatches')).toHaveLength(1)
})

test('with two tables a number opens one, and Esc comes back and stays', async ({ venue }) => {
  for (const players of [
    ['Ann', 'Bo'],
    ['Cy', 'Di'],
  ]) {
    await venue.send('match.start', { game: 'domino', players })
  }
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await panel.keyboard.press('2')
  await expect(controls(panel)).toContainText(/Cy|Di/)
  await panel.keyboard.press('Escape')
  await panel.keyboard.press('Escape')
  await button(panel, 'Back to Table 2').click()
  await expect(controls(panel)).toContainText(/Cy|Di/)
})

test('the Library teaches a game with no match, and leads to playing it', async ({ venue }) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Games')
  await button(panel, /^Dream/).click()
  await expect(panel.getByRole('article', { name: 'Dream' })).toContainText(
    /The Dreamer secretly plays a card.*Nobody votes for their own card/,
  )
  await button(panel, 'Play it').click()
  await expect(panel.getByRole('radio', { name: 'Dream' })).toBeChecked()
})

test('staff are offered only what they may do', async ({ venue }) => {
  await venue.send('player.add', { name: 'Amara' })
  const staff = await venue.open((await pair(venue, { role: 'staff' })).url)
  await expect(tabsOf(staff, 'Pages')).toHaveText([
    'Tonight',
    'League',
    'Tournaments',
    'Library',
    'People',
  ])
  await goTo(staff, 'League')
  await expect(tabsOf(staff, 'Sections')).toHaveText(['Standings', 'History'])
  await expect(button(staff, /season|Import|Picture/)).toHaveCount(0)
  await goTo(staff, 'Library')
  await expect(tabsOf(staff, 'Sections')).toHaveCount(0)
  await goTo(staff, 'People')
  await expect(button(staff, 'Amara').first()).toBeVisible()
  await expect(button(staff, /^(Rename|Merge|Archive|Erase|Import)/)).toHaveCount(0)
})
