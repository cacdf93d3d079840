import { goTo } from '../../pages'
import { audit, auditPaper } from '../audit'
import { inspectPages } from '../inspect'
import { hold, titleOf } from '../summary'
import { test } from './stage'
import { bigScreen, expect } from '../venue'
import { holdTournament, namesFor } from '../tournament-screen'

const SINGLE = { kind: 'single', thirdPlace: true }

test('every scene of a tournament is legible, and every name gets its turn', async ({ venue }) => {
  await venue.set({ venueName: 'The Meeple & Teapot' })
  const screen = await venue.openScreen()
  const check = async (label, scene, title, names) => {
    await hold(venue, scene)
    await expect(titleOf(screen)).toHaveText(title)
    await inspectPages(screen, `wall-${label}-${scene}`, names)
    await audit(screen, `wall-${label}-${scene}`)
  }

  const names = namesFor(32)
  const cup = await holdTournament(venue, SINGLE, names)
  await check(32, 'entrants', 'Who has entered', names)
  await cup.send('round.start')
  await cup.send('round.time', { timer: { leftMs: 754_000, running: false } })
  await check(32, 'tables', 'Find your table', [...names, 'Next up', '12:34'])
  await cup.play(21)
  const fitted = names.map((name) => (name.startsWith('María') ? 'María G.' : name))
  await check(32, 'bracket', 'Bracket', [...fitted, 'Third place'])

  await venue.set({ theme: 'light' })
  const teams = ['The Meeple Liberation Front FC', 'Rook & Roll', 'Pawn Stars', 'Dice', 'Aces']
  const entrants = teams.map((teamName, at) => ({
    teamName,
    players: names.slice(3 * at, 3 * at + 3),
  }))
  const cut = { size: 4, format: { ...SINGLE, thirdPlace: false } }
  const swiss = await holdTournament(
    venue,
    { kind: 'swiss', tableSize: 2, rounds: 1, cut },
    entrants,
  )
  await swiss.send('round.start')
  await check('teams', 'tables', 'Find your table', [...teams, 'Bye'])
  await swiss.play()
  await check('teams', 'tournament-standings', 'Standings', [...teams, 'Top 4 go on'])
  await swiss.send('round.cut')
  await swiss.play()
  await check('teams', 'tournament-podium', 'The podium', ['3rd', 'Amara, Ben and Chen'])
})

test('one laptop shows the bracket and the timer, and prints', async ({ venue }) => {
  const names = namesFor(10)
  const cup = await holdTournament(venue, { kind: 'double', reset: true }, names)
  await cup.send('round.start')
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name, exact: true })
  await goTo(panel, 'Tournaments')

  await panel.evaluate(() => (window.print = () => undefined))
  const paper = panel.locator('.to-print')
  await button('Print score slips').click()
  await expect(paper.locator('article')).toHaveCount(4)
  await auditPaper(panel, 'slips')
  await button('Print seating').click()
  await expect(paper.locator('.names bdi')).toHaveCount(10)
  await auditPaper(panel, 'seating')
  await button('Print bracket').click()
  await expect(paper.locator('[data-heat]')).toHaveCount(19)
  await expect(paper).toContainText('<b>Eli</b>')
  await auditPaper(panel, 'bracket')
  await panel.emulateMedia({ media: 'print' })
  const cutShort = await paper
    .locator('.caption, .awaited .name')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)
  expect(cutShort, 'titles that have lost their heat’s number').toBe(0)
  await panel.emulateMedia({ media: null })

  // The timer counts from when the page heard of it, and not from when it came into view.
  await cup.send('round.time', { timer: { leftMs: 600_000, running: true } })
  await goTo(panel, 'Tonight')
  await panel.keyboard.press('v')
  const choice = panel.getByRole('button', { name: /^Timer/ })
  await expect(choice).toBeEnabled()
  await panel.clock.fastForward(300_000)
  await choice.click()
  const timer = bigScreen(panel).getByRole('timer')
  await expect(timer).toContainText(/[45]:\d\d/)
  await audit(panel, 'wall-timer')
  for (const key of ['Escape', 'v', 'k']) await panel.keyboard.press(key)
  await expect(titleOf(panel)).toHaveText('Bracket')
  await panel.evaluate(() => {
    window.notes = 0
    OscillatorNode.prototype.start = () => (window.notes += 1)
    OscillatorNode.prototype.stop = () => undefined
  })
  await panel.clock.fastForward(300_000)
  await expect(timer).toContainText('Time’s up')
  expect(await panel.evaluate(() => window.notes)).toBeGreaterThan(0)
  await panel.keyboard.press('Escape')
  await expect(bigScreen(panel)).toBeHidden()
})
