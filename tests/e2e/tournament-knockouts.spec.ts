import { goTo } from '../pages'
import { audit } from './audit'
import { test } from './scenes/stage'
import { bigScreen, controls, expect, step, typeLines } from './venue'
import {
  group,
  heat,
  openTournamentPage,
  places,
  podium,
  press,
  seatedAt,
} from './tournament-panel'

const ELEVEN = 'Amara Ben Chen Dita Eli Femi Gus Hana Ivo Jun Kira'.split(' ')

async function checkIn(venue, names) {
  const panel = await openTournamentPage(venue)
  await panel.keyboard.press('n')
  await expect(panel.getByRole('combobox', { name: 'Enter a player' })).toBeFocused()
  await typeLines(panel, names)
  await expect(panel.getByRole('list', { name: 'Seeds' }).locator('li')).toHaveCount(names.length)
  return panel
}

async function fill(panel, counts) {
  for (const [label, count] of Object.entries(counts)) {
    await panel.getByLabel(label, { exact: true }).fill(String(count))
    await panel.keyboard.press('Tab')
  }
}

/** Types scores into the sheet that is opening, in the order of its seats. */
async function score(panel, scores) {
  await expect(panel.getByRole('dialog').getByLabel('Score for').first()).toBeFocused()
  await typeLines(panel, scores.map(String))
}

/** Deals one turn of Bachelor and ends the match, so that one player leads and the rest tie. */
async function playOneTurn(panel, players) {
  await expect(controls(panel)).toContainText('you are the')
  await panel.keyboard.press('1')
  for (let rival = 1; rival < players; rival += 1) {
    await expect(controls(panel)).toContainText('choose a')
    await panel.keyboard.press('2')
    await expect(controls(panel)).toContainText('why are these two')
    await step(panel)
  }
  await expect(controls(panel)).toContainText('pick the')
  await panel.keyboard.press('1')
  await expect(controls(panel)).toContainText('keeps the pair')
  await panel.keyboard.press('m')
  await panel.keyboard.press('Control+Enter')
}

test('eleven players go through heats, one dealt and one tied, to the podium', async ({
  venue,
}) => {
  const panel = await checkIn(venue, ELEVEN)
  const dialog = panel.getByRole('dialog')
  await panel.getByLabel('Game', { exact: true }).selectOption('bachelor')
  await press(panel, 'Knockout heats')
  await fill(panel, {
    Tables: 2,
    'Printed decks': 1,
    'Players per table': 4,
    'Winners per table': 2,
  })
  await panel.getByRole('button', { name: /^Start/ }).click()
  const atTables = group(panel, 'At the tables').getByRole('article')
  await expect(atTables).toHaveCount(2)
  await expect(group(panel, 'In the queue').getByRole('article')).toHaveCount(1)
  await audit(panel, 'cup-heats')

  const four = panel.getByRole('article', { name: /^Heat/ }).filter({
    has: panel.locator('li:nth-child(4)'),
  })
  const tied = heat(panel, await four.last().getAttribute('aria-label'))
  const [first, second, third, fourth] = await seatedAt(tied)
  await panel.keyboard.press('f')
  await typeLines(panel, [third])
  await expect(dialog.getByRole('combobox', { name: /Game|Player/ })).toHaveCount(0)
  await audit(panel, 'cup-sheet')
  await score(panel, [9, 5, 5, 1])
  await expect(dialog).toContainText('Who won the tie-break?')
  await expect(dialog.locator('bdi')).toHaveText([/^Tie-break/, second, third])
  await audit(panel, 'cup-tie')
  await panel.keyboard.press('1')
  await press(tied, 'Change the tie-break')
  await panel.keyboard.press('2')
  await expect(tied.locator('.ahead bdi')).toHaveText([first, third])
  await expect(tied.locator('li b')).toHaveText(['9', '5', '5', '1'])

  const dealtTitle = await atTables.first().getAttribute('aria-label')
  const dealt = await seatedAt(atTables.first())
  await press(atTables.first(), 'Deal D')
  await panel.getByRole('button', { name: 'Menu' }).click()
  await controls(panel).getByRole('button', { name: 'Set this match aside' }).click()
  await goTo(panel, 'Tournaments')
  await press(heat(panel, dealtTitle), 'Resume')
  await playOneTurn(panel, dealt.length)
  await expect(bigScreen(panel)).toContainText('wins!')
  await expect(controls(panel)).toContainText('Break the tie')
  await expect(controls(panel)).not.toContainText('Play again')
  await panel.keyboard.press('l')
  await expect(dialog).toContainText(`Tie-break: ${dealtTitle}`)
  await panel.keyboard.press('1')
  await expect(heat(panel, dealtTitle)).toContainText('Decided by a tie-break')

  let seated
  for (let finished = 3; finished <= 6; finished += 1) {
    seated = await seatedAt(atTables.first())
    expect(seated).not.toContain(second)
    expect(seated).not.toContain(fourth)
    await atTables.first().getByRole('button', { name: 'Enter result' }).click()
    await score(panel, [8, 6, 4, 2].slice(0, seated.length))
    await expect(group(panel, 'Finished').getByRole('article')).toHaveCount(finished)
    await expect(dialog).toBeHidden()
  }
  await expect(podium(panel)).toContainText(seated.slice(0, 3))
  await expect(places(panel)).toHaveCount(11)
  await audit(panel, 'cup-finished')
  expect((await venue.send('result.page')).results).toHaveLength(6)
  await panel.getByRole('button', { name: 'Close the tournament' }).click()
  await expect(panel.getByRole('list', { name: 'Tonight' })).toContainText('11 entr')
  await audit(panel, 'cup-list')
  await panel.getByRole('button', { name: /^Delete/ }).click()
  await audit(panel, 'cup-delete')
})
