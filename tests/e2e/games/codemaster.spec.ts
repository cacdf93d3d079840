import { audit } from '../audit'
import { inspect, LONG } from '../inspect'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'
import { holdTournament } from '../wall'
import { inHistory, startCrowded, startFromPicker } from './people'

const teamOn = (page, name) => bigScreen(page).getByRole('region', { name })
const namesOf = (page, team) => teamOn(page, team).locator('li .fit-text')
const clueField = (panel) => panel.getByRole('textbox', { name: 'The clue' })
const clue = (word) => ({ type: 'give-clue', word })
const guess = (card) => ({ type: 'guess', card })
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

test('Codemaster is played to the end by keyboard, and played again', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  const cards = bigScreen(screen).getByRole('article')
  await startFromPicker(panel, 'Codemaster', FOUR, () =>
    panel.getByLabel('First Codemaster').selectOption({ label: 'Amara' }),
  )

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

  await expect(bigScreen(screen)).toContainText(`${spy} was the Spy`)
  await expect(bigScreen(screen)).toContainText('Team Sun got it on clue 2')
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/Codemaster at .*, won by Amara and Ben/)

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(namesOf(screen, 'Team Sun')).toHaveText(['Ben', 'Amara'])
  await expect(namesOf(screen, 'Team Moon')).toHaveText(['Chen', 'Dita'])
  await expect(teamOn(screen, 'Team Moon')).toContainText('Clues first')
})

test('every phase of Codemaster is legible for twelve', async ({ venue }) => {
  test.slow()
  const teams = [[1, 0, 2, 3, 4, 5], range(6, 12)]
  const { panel, look } = await startCrowded(venue, 'codemaster', 12, { teams })
  await look('arranging')
  await venue.play({ type: 'confirm-teams' })
  await look('choosing')
  await step(panel)
  await step(panel)
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await inspect(panel, 'codemaster-cover', { sizes: [{ width: 1280, height: 720 }] })
  await audit(panel, 'codemaster-cover')
  await panel.getByRole('dialog').getByRole('button').nth(11).click()
  await step(panel)
  // Space would have lifted the cover with the pointer still on the Spy.
  await panel.getByRole('button', { name: /^Click here: .* is the Spy$/ }).click()
  await expect(clueField(panel)).toBeVisible()
  await look('clueing')

  const words = ['Brave', 'Salty', 'Adventurous', null, LONG, 'Green']
  await venue.play(...words.flatMap((word, card) => [clue(word), guess(card * 2)]), clue(LONG))
  await look('guessing')
  await venue.set({ theme: 'light' })
  await venue.play(guess(1), ...[3, 5, 7, 9].flatMap((card) => [clue('Musical'), guess(card)]))
  await look('one-left')
  await venue.play(clue('Last'), guess(11))
  await look('revealed')
})

test('sudden death between lopsided teams is legible', async ({ venue }) => {
  const options = { teams: [[0, 1], range(2, 12)], suddenDeath: true }
  const { panel, look } = await startCrowded(venue, 'codemaster', 12, options)
  await look('lopsided')
  await venue.play(
    { type: 'confirm-teams' },
    { type: 'choose-spy', card: 4 },
    clue('Sea'),
    guess(0),
  )
  await expect(bigScreen(panel)).toContainText('Sudden death: Team Moon guessed Noor')
  await look('sudden-death')
})

test('short names and clues are whole beside the panel at 1024x768', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'codemaster', 4, {
    teams: [
      [2, 1],
      [0, 3],
    ],
  })
  await venue.play({ type: 'confirm-teams' }, { type: 'choose-spy', card: 4 }, clue('Adventurous'))
  await expect(teamOn(panel, 'Team Moon')).toContainText('Adventurous')
  await inspect(panel, 'codemaster-narrow', { panel: true, sizes: [{ width: 1024, height: 768 }] })
  const cut = await bigScreen(panel)
    .locator('.codemaster .short, ol .short')
    .evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth))
  expect(cut).toEqual([false, false, false, false])
})

test('in a heat between two teams, a number makes a Codemaster and moves nobody', async ({
  venue,
}) => {
  const teams = [{ players: FOUR.slice(0, 2) }, { players: FOUR.slice(2) }]
  const cup = await holdTournament(venue, { kind: 'heats', tableSize: 2, goOn: 1 }, teams, {
    game: 'codemaster',
    options: {},
    range: { min: 2, max: 2 },
    venue: { tables: 1, screens: 1, decks: 1 },
  })
  await cup.send('round.start')
  await cup.send('heat.deal', { heat: 0 })
  const panel = await venue.openPanel()
  await expect(controls(panel)).toContainText('Who is to be their team’s Codemaster?')
  await expect(panel.getByRole('button', { name: 'Draw again' })).toBeHidden()

  await expect(namesOf(panel, 'Team Sun')).toHaveCount(2)
  const sun = await namesOf(panel, 'Team Sun').allTextContents()
  await panel.keyboard.press('2')
  await expect(namesOf(panel, 'Team Sun')).toHaveText(sun.toReversed())
  await inspect(panel, 'codemaster-heat', { panel: true })
})
