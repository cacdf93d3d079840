import { goTo } from '../pages'
import { test } from './scenes/stage'
import { bigScreen, controls, expect, FOUR, step, typeLines } from './venue'

const teamOn = (page, name) => bigScreen(page).getByRole('region', { name })
const namesOf = (page, team) => teamOn(page, team).locator('li .fit-text')
const clueField = (panel) => panel.getByRole('textbox', { name: 'The clue' })

test('Codemaster is played to the end by keyboard, and played again @release', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  const cards = bigScreen(screen).getByRole('article')
  await typeLines(panel, FOUR)
  await panel.getByRole('radio', { name: 'Codemaster' }).check()
  await panel.getByLabel('First Codemaster').selectOption({ label: 'Amara' })
  await panel.keyboard.press('Control+Enter')
  await expect(controls(panel)).toBeVisible()

  // Whatever was drawn, Amara and Ben end up against Dita and Chen.
  await expect(namesOf(screen, 'Team Sun')).toHaveText(['Amara', /./])
  const partner = await namesOf(screen, 'Team Sun').last().textContent()
  if (partner !== 'Ben') {
    await panel.keyboard.press(String(FOUR.indexOf(partner) + 1))
    await panel.keyboard.press('2')
  }
  for (const key of 'c4') await panel.keyboard.press(key)
  await expect(namesOf(screen, 'Team Sun')).toHaveText(['Amara', 'Ben'])
  await expect(namesOf(screen, 'Team Moon')).toHaveText(['Dita', 'Chen'])
  await step(panel)

  await expect(bigScreen(screen)).toContainText('Amara and Dita: choose the Spy')
  const [first, spy] = await Promise.all(
    [0, 10].map((place) => cards.nth(place).getAttribute('aria-label')),
  )
  await step(panel)
  await expect(panel.getByRole('dialog')).toContainText('Pass the laptop to Amara and Dita')
  await step(panel)
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  for (const key of '3--') await step(panel, key)
  await expect(panel.getByRole('dialog')).toContainText('is the Spy')
  await step(panel)

  await expect(clueField(panel)).toBeFocused()
  await expect(clueField(panel)).toHaveValue('')
  await expect(panel.locator('.lit.person')).toHaveCount(0)
  await typeLines(panel, [first.toUpperCase()])
  await expect(panel.getByText('A clue cannot be a name on the table.')).toBeVisible()
  await clueField(panel).fill('Two words')
  await panel.keyboard.press('Enter')
  await expect(panel.getByText('A clue is one word.')).toBeVisible()
  await panel.keyboard.press('Escape')
  await panel.keyboard.press('t')
  await expect(clueField(panel)).toBeFocused()
  await expect(clueField(panel)).toHaveValue('Two words')
  await clueField(panel).fill('Brave')
  await panel.keyboard.press('Enter')
  await expect(bigScreen(screen)).toContainText('“Brave” — Team Moon, who is the Spy?')

  await panel.keyboard.press('s')
  await panel.keyboard.down('Space')
  await expect(
    panel.getByRole('dialog').getByRole('article', { name: spy, exact: true }),
  ).toContainText('11 Spy')
  await expect(bigScreen(screen)).not.toContainText('11 Spy')
  await panel.keyboard.up('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(0)
  await panel.keyboard.press('Escape')

  await panel.keyboard.press('1')
  await expect(bigScreen(screen)).toContainText(`Not ${first}`)
  await expect(cards).toHaveCount(11)
  await expect(clueField(panel)).toBeFocused()
  await panel.keyboard.press('Enter')
  await expect(controls(panel)).toContainText('Team Sun, who is the Spy?')
  await panel.keyboard.press('-')

  await expect(bigScreen(screen)).toContainText(`The Spy was ${spy}`)
  await expect(bigScreen(screen)).toContainText('Team Sun got it on clue 2')
  await goTo(panel, 'History')
  const stored = panel.getByRole('article').first()
  await expect(stored).toContainText(/Codemaster at .*, won by Amara and Ben/)

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(namesOf(screen, 'Team Sun')).toHaveText(['Ben', 'Amara'])
  await expect(namesOf(screen, 'Team Moon')).toHaveText(['Chen', 'Dita'])
  await expect(teamOn(screen, 'Team Moon')).toContainText('Clues first')
})
