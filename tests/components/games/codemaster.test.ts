import { nameOn } from '../../fixtures/people'
import { bigScreen, controls, expect, FOUR, step, test } from '../venue'
import { startInOrder } from './people'

import { holdTournament } from '../../e2e/tournament-screen'

const teamOn = (page, name) => bigScreen(page).getByRole('region', { name })
const namesOf = (page, team) => teamOn(page, team).locator('li .fit-text')
const clueField = (panel) => panel.getByRole('textbox', { name: 'The clue' })

test('the Spy is confirmed by a click where it was picked by one', async ({ venue }) => {
  const panel = await startInOrder(venue, 'codemaster', 4)
  await venue.play({ type: 'confirm-teams' })
  await step(panel)
  await step(panel)
  await panel.getByRole('dialog').getByRole('button').nth(11).click()
  // Space would lift the cover with the pointer still on the Spy.
  await step(panel)
  await panel.getByRole('button', { name: /^Click here: .* is the Spy$/ }).click()
  await expect(clueField(panel)).toBeVisible()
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
  const sun = await namesOf(panel, 'Team Sun').allInnerTexts()
  await panel.keyboard.press('2')
  await expect(namesOf(panel, 'Team Sun')).toHaveText(sun.toReversed())
})

test('a wrong guess and a right one look and sound alike until the breath is over', async ({
  venue,
}) => {
  const teams = [
    [0, 2],
    [1, 3],
  ]
  const panel = await startInOrder(venue, 'codemaster', 4, { teams })
  await venue.play({ type: 'confirm-teams' }, { type: 'choose-spy', card: 4 })
  panel.allowMotion()
  async function guess(card) {
    await venue.play({ type: 'give-clue', word: null })
    await expect(bigScreen(panel)).toContainText('who is the Spy?')
    panel.heard()
    await venue.play({ type: 'guess', card })
    await expect(bigScreen(panel)).toContainText(`Is ${nameOn(card)} the Spy?`)
    await expect(bigScreen(panel).getByRole('article', { name: nameOn(card) })).toBeVisible()
    expect(await panel.locator('body').innerText()).not.toMatch(/win!|Spy was/)
    await expect(controls(panel).locator('.veil')).toBeVisible()
    return panel.heard()
  }

  const onAMiss = await guess(0)
  await venue.pass(2300)
  await expect(bigScreen(panel)).toContainText(`Not ${nameOn(0)}`)
  await expect(controls(panel).locator('.veil')).toHaveCount(0)
  expect(await guess(4)).toEqual(onAMiss)
  await venue.pass(2000)
  await expect(bigScreen(panel).getByRole('article')).toHaveCount(0)
  await venue.pass(1500)
  await expect(bigScreen(panel)).toContainText(`The Spy was ${nameOn(4)}`)
  await expect(panel.locator('body')).not.toContainText('win!')
  await venue.pass(2400)
  await expect(controls(panel)).toContainText('Amara and Chen win!')
})
