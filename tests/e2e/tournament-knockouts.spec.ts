import { audit } from './audit'
import { bigScreen, controls, expect, step, test, typeLines } from './venue'
import { group, heat, openTournamentPage } from './tournament-desk'
import { press, score, seatedAt } from './tournament-desk'

const ELEVEN = 'Amara Ben Chen Dita Eli Femi Gus Hana Ivo Jun Kira'.split(' ')
const SEVEN = ELEVEN.slice(0, 7)

const podium = (panel) => panel.getByRole('list', { name: 'Podium' }).getByRole('listitem')
const places = (panel) => panel.getByRole('list', { name: 'Final places' }).locator('li > .hint')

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
  await fill(panel, { Tables: 2, 'Real decks': 1, 'At a table': 4, 'Going on': 2 })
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
  await audit(panel, 'cup-pad')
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
  await press(controls(panel), 'Tournament O')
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
  await panel.getByRole('button', { name: 'Put the tournament away' }).click()
  await expect(panel.getByRole('list', { name: 'Earlier tournaments' })).toContainText('11 entr')
  await audit(panel, 'cup-list')
  await panel.getByRole('button', { name: /^Delete/ }).click()
  await audit(panel, 'cup-delete')
})

test('seven players finish a double elimination, despite a wrong winner and a withdrawal', async ({
  venue,
}) => {
  const panel = await checkIn(venue, SEVEN)
  await press(panel, 'Double elimination')
  await panel.getByLabel('A reset final').check()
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
  await audit(panel, 'cup-take-back')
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
  await audit(panel, 'cup-reopen')
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('dialog')).toContainText('Nothing was changed.')
  await panel.keyboard.press('Control+Enter')
  await press(question, 'Reopen them')
  await expect(heat(panel, semi).getByRole('button', { name: `${real} won` })).toBeVisible()
  await expect(heat(panel, 'Winners’ round 1, heat 3').locator('.ahead bdi')).toHaveText(untouched)

  await win(semi)
  await press(panel.getByRole('navigation'), 'History')
  await panel.getByText('Changes', { exact: true }).click()
  await press(panel.getByRole('listitem').filter({ hasText: 'Corrected' }), 'Reverse')
  await expect(question).toContainText(semi)
  await press(question, 'Leave it as it is')
  await press(panel.getByRole('navigation'), 'Tournament')

  await panel.getByLabel('Find a name').fill(untouched)
  await press(panel, `Withdraw ${untouched}`)
  await expect(panel.getByRole('button', { name: `Bring back ${untouched}` })).toBeVisible()
  await panel.getByLabel('Find a name').fill('')
  await press(panel, 'Entrants E')
  await audit(panel, 'cup-entrants')
  await panel.keyboard.press('k')
  await audit(panel, 'cup-bracket')
  await panel.getByRole('button', { name: semi }).first().press('Enter')
  await audit(panel, 'cup-heat')
  await panel.keyboard.press('Escape')
  await press(panel, 'Heats H')

  let champion
  const finished = panel.getByRole('list', { name: 'Podium' })
  while (await finished.isHidden()) [champion] = await win(await next.getAttribute('aria-label'))
  await expect(podium(panel).first()).toContainText(champion)
  await expect(places(panel)).toHaveText(['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'])
  await panel.getByLabel('Find a name').fill(untouched)
  await expect(panel.getByText(`: ${untouched} withdrew.`)).toHaveCount(2)
})
