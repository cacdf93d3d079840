import { INTERRUPTING } from '../../electron/client'
import { IN_ORDER, nameOn } from '../../fixtures/people'
import { goTo } from '../../pages'
import { controls, expect, FOUR, test } from '../venue'

import { isShown } from '../harness/keyboard'
import {
  buttonOn,
  key,
  move,
  ON_A_PHONE,
  ON_THE_PANEL,
  press,
  SPIED,
  TEAMS,
  type,
  TYPED,
} from './half-done-forms'

/** What can be read in a part of a page, with what has been typed there. */
function wordsIn(node) {
  if (node.nodeType === node.TEXT_NODE) return node.data
  if (node.nodeType !== node.ELEMENT_NODE || !isShown(node)) return ''
  const typed = node.matches('input, textarea') ? node.value : ''
  return [node.getAttribute('aria-label'), typed, ...[...node.childNodes].map(wordsIn)]
    .join(' ')
    .replace(/\s+/g, ' ')
}

async function take(page, steps) {
  for (const step of steps) await step(page)
}

/** Leaves a form half done, and checks it after each interruption and once its time is past. */
async function interrupt(form, venue, open, interruptions) {
  const { game, options = IN_ORDER, moves = [], cover = [], shows = new RegExp(TYPED) } = form
  const words = () => wordsIn(page.document.body)
  async function begin() {
    await venue.send('match.start', { game, players: FOUR, options, ...INTERRUPTING })
    await venue.play(...moves)
  }

  const page = await open()
  await begin()
  await take(page, [...cover, ...form.steps])
  for (const interruption of interruptions) {
    expect(words()).toMatch(shows)
    await interruption(page)
    if (cover.length > 0) expect(words()).not.toMatch(shows)
    await take(page, cover)
  }
  expect(words()).toMatch(shows)
  const { localStorage, sessionStorage } = page.window
  expect(JSON.stringify([{ ...localStorage }, { ...sessionStorage }])).not.toContain(TYPED)

  if (form.lasting) await begin()
  else await venue.play(move('end-match')).then(() => venue.send('match.undo'))
  await take(page, [reload, ...cover])
  if (cover.length > 0)
    await expect(buttonOn(page, nameOn(2)).or(page.getByRole('textbox')).last()).toBeVisible()
  expect(words()).not.toMatch(shows)
}

async function reload(page) {
  await page.reload()
  await expect(
    page.getByRole('button', { name: 'Undo' }).or(page.locator('h1')).first(),
  ).toBeVisible()
}

async function menu(panel) {
  if (await panel.getByRole('dialog').isVisible()) await press('Hide it')(panel)
  await take(panel, [press('Menu'), press('Back to the match')])
}

for (const [index, form] of ON_THE_PANEL.entries()) {
  test(`panel form ${index + 1}, in ${form.game}, outlasts a blank screen, the menu and a reload`, async ({
    venue,
  }) => {
    async function blank(panel) {
      await venue.send('table.cover', { cover: { kind: 'blank' } })
      await press('Show the screen')(panel)
    }
    await interrupt(form, venue, venue.openPanel, [blank, menu, reload])
  })
}

for (const [index, form] of ON_A_PHONE.entries()) {
  test(`phone form ${index + 1}, in ${form.game}, outlasts a reload`, async ({ venue, phones }) => {
    await interrupt(form, venue, () => phones.join('Amara'), [reload])
  })
}

test('the seats of a match that has not started outlast a reload', async ({ venue }) => {
  const panel = await venue.openPanel()
  await take(panel, [type('Player’s name'), key('Enter')])
  await panel.reload()
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText(TYPED)
})

test('the next player’s turn starts empty, and a dialog keeps its typing', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.send('match.start', { game: 'codemaster', players: FOUR, options: TEAMS })
  await venue.play(...SPIED)
  await type('The clue')(panel)
  await venue.play(move('adjust-score', { seat: 0, points: 1, reason: 'Style' }))
  await expect(controls(panel)).toContainText('Style')
  await expect(panel.getByLabel('The clue')).toHaveValue(TYPED)
  await venue.play(move('skip-turn'))
  await expect(panel.getByLabel('The clue')).toHaveValue('')

  const newSeason = [() => goTo(panel, 'Standings'), press('New season')]
  for (const step of [...newSeason, type('Name'), () => panel.reload(), ...newSeason])
    await step(panel)
  await expect(panel.getByRole('textbox', { name: 'Name' })).toHaveValue(TYPED)
})

test('a half-done report on a phone outlasts a reload', async ({ venue, phones }) => {
  const phone = await phones.join('Amara')
  for (const name of FOUR) await venue.send('session.check-in', { name })
  await venue.send('seating.draw', { round: 1, size: 2, game: 'Hearts' })
  await take(phone, [press(/^Report/)])
  await phone.getByLabel('Round 1 for Amara').fill('42')
  await phone.reload()
  await expect(phone.getByLabel('Round 1 for Amara')).toHaveValue('42')
})

test('the choices for seating everyone and a bonus outlast a reload', async ({ venue }) => {
  for (const name of FOUR) await venue.send('session.check-in', { name })
  const panel = await venue.openPanel()
  async function reopen() {
    await panel.reload()
    await press(/^Seat everyone/)(panel)
  }
  await reopen()
  await panel.getByText('Sitting out: nobody').click()
  await panel.getByRole('checkbox', { name: 'Ben' }).check()
  await press('Smaller tables')(panel)
  await reopen()
  await expect(panel.getByText('Sitting out: 1')).toBeVisible()
  await expect(panel.getByLabel('Players to a table')).toHaveValue('3')

  await key('Escape')(panel)
  const bonus = [() => goTo(panel, 'History'), press(/^Bonus/)]
  const reason = panel.getByRole('textbox', { name: 'Reason' })
  for (const step of [...bonus, type('Reason'), () => panel.reload(), ...bonus]) await step(panel)
  await expect(reason).toHaveValue(TYPED)
  for (const step of [key('Escape'), press(/^Bonus/)]) await step(panel)
  await expect(reason).toHaveValue('')
})
