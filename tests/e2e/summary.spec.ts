import { readFileSync } from 'node:fs'
import { audit } from './audit'
import { A_PAGE, inspect, inspectPages, LONG } from './inspect'
import { bigScreen, controls, expect, FOUR, test } from './venue'

const FIRST = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jude Kofi Lena Mei Noor Omar Pia Rafa Sam'
const SIXTY = [
  ...[LONG, 'María José Fernández Gutiérrez', '<b>Eli</b>', '李小龙', 'فاطمة', 'Zoë 🦊'],
  ...FIRST.split(' ').flatMap((name) => [name, `${name} Okafor`, `${name} Lindqvist`]),
]
const MESSAGE =
  'The kitchen closes at ten, so order your chips <b>now</b>. Next week is the last night of the ' +
  'season: bring a friend, bring a cake, and bring back the blue dice that went home in a coat pocket.'
const LOGO = new URL('../../build/icons/icon.png', import.meta.url)

const hold = (venue, scene) => venue.send('screen.cover', { cover: { kind: 'summary', scene } })
const titleOf = (page) => bigScreen(page).getByRole('heading', { level: 2 })

function enter(venue, game, lines, { decidedBy = 'highest', date = undefined } = {}) {
  return venue.send('result.enter', {
    sheet: { game, decidedBy, lines },
    date,
    confirmed: ['confirm-another-game'],
  })
}

const inOrder = (names) => names.map((name, index) => ({ players: [name], score: 104 - 9 * index }))

async function seat(venue, names) {
  await Promise.all(names.map((name) => venue.send('session.check-in', { name })))
  await venue.send('seating.draw', { round: 1, size: 4 })
}

/** Holds a scene, and checks each of its pages at each size. */
async function inspectScene(venue, page, label, scene, title, names, panel = false) {
  await hold(venue, scene)
  await expect(titleOf(page)).toHaveText(title)
  await inspectPages(page, `summary-${label}-${scene}`, names, panel)
  if (label === 60) await audit(page, `summary-${scene}`)
}

test.beforeEach(({ context }) => context.clock.install())

test('a night of 60 is legible, and every name gets its turn', async ({ venue }) => {
  test.slow()
  await venue.set({ venueName: 'The Meeple & Teapot', message: MESSAGE })
  const scoring = {
    scheme: { kind: 'share' },
    averageEvenings: true,
    attendancePoints: 0,
    bestEvenings: null,
    minimum: { count: 0, of: 'evenings' },
  }
  await venue.send('season.save', {
    season: { name: 'Winter league', from: '2020-01-01', to: null, games: null, scoring },
  })
  await enter(venue, 'Quiz', inOrder(SIXTY), { date: '2020-01-03' })
  await seat(venue, SIXTY)
  await enter(venue, 'Pandemic', [{ players: SIXTY.slice(0, 4) }], { decidedBy: 'group-won' })
  await enter(venue, 'Codenames', [
    { players: SIXTY.slice(4, 7), rounds: [2, 9] },
    { players: SIXTY.slice(7, 10), rounds: [8, 1] },
  ])
  for (let first = 0; first < 60; first += 4) {
    const game = ['Azul', 'Ticket to Ride: Rails and Sails', 'Carcassonne'][first % 3]
    await enter(venue, game, inOrder(SIXTY.slice(first, first + 4)))
  }
  const screen = await venue.openScreen()

  await inspectScene(venue, screen, 60, 'tables', 'Find your table', SIXTY)
  await inspectScene(venue, screen, 60, 'results', 'Tonight’s results', [...SIXTY, 'Won together'])
  await inspectScene(venue, screen, 60, 'standings', 'Standings', SIXTY)
  await inspectScene(venue, screen, 60, 'message', 'From your host', [MESSAGE])
  await venue.send('session.end')
  await inspectScene(venue, screen, 60, 'podium', 'Tonight’s podium', ['1st', 'Won from 6 behind'])
})

test('a small night is legible in the light theme, on a projector and beside the panel', async ({
  venue,
}) => {
  test.slow()
  const pair = [LONG, '<b>Eli</b>']
  await venue.set({ theme: 'light' })
  await enter(venue, 'Chess', inOrder(pair.toReversed()), { date: '2020-01-03' })
  await seat(venue, pair)
  await enter(venue, 'Chess', inOrder(pair))
  await enter(venue, 'Chess', inOrder(pair))
  const tour = async (page, label, panel) => {
    await inspectScene(venue, page, label, 'tables', 'Find your table', pair, panel)
    await inspectScene(venue, page, label, 'results', 'Tonight’s results', pair, panel)
    await inspectScene(venue, page, label, 'standings', 'Standings', pair, panel)
    await inspectScene(venue, page, label, 'podium', 'Tonight so far', pair, panel)
  }

  const panel = await venue.openPanel()
  await tour(panel, 'shared', true)
  await hold(venue, 'standings')
  await expect(bigScreen(panel).getByRole('img', { name: 'up' })).toHaveCount(1)
  await expect(bigScreen(panel).getByRole('img', { name: 'down' })).toHaveCount(1)
  await audit(panel, 'summary-controls')
  await panel.close()

  const screen = await venue.openScreen()
  await tour(screen, 2, false)
  await venue.set({ theme: 'dark' })
  await enter(venue, 'Chess', inOrder([LONG, 'Amara', 'Ben']))
  await inspectScene(venue, screen, 'three-steps', 'podium', 'Tonight so far', ['3rd'])
})

test('the cycle goes round however fast results come, and a new seating or the end comes first', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  await expect(bigScreen(screen)).toContainText('Pull up a chair')
  await screen.clock.pauseAt(Date.now() + A_PAGE)
  await enter(venue, 'Azul', inOrder(FOUR))
  await expect(titleOf(screen)).toHaveText('Tonight’s results')

  await screen.clock.fastForward(5000)
  await enter(venue, 'Hive', inOrder(FOUR))
  await expect(bigScreen(screen)).toContainText('Hive')
  await screen.clock.fastForward(5000)
  expect(await titleOf(screen).innerText()).toBe('Standings')

  await seat(venue, FOUR)
  await expect(titleOf(screen)).toHaveText('Find your table')
  await venue.set({ message: 'Last orders' })
  await expect(bigScreen(screen)).toContainText('Last orders')
  await venue.send('session.end')
  await expect(titleOf(screen)).toHaveText('Tonight’s podium')
  await screen.clock.fastForward(A_PAGE)
  await expect(titleOf(screen)).toHaveText('Tonight’s awards')
})

test('the referee names the venue, and puts the summary up with or without a projector', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  const button = (name) => panel.getByRole('button', { name, exact: true })
  await button('Settings').click()
  await panel.getByLabel('Name on the big screen').fill('The Meeple & Teapot')
  await panel.keyboard.press('Enter')
  const picker = panel.locator('input[type=file]')
  await picker.setInputFiles({
    name: 'menu.png',
    mimeType: 'image/png',
    buffer: Buffer.from('Soup'),
  })
  await expect(panel.getByText('menu.png cannot be read as a picture.')).toBeVisible()
  await picker.setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: readFileSync(LOGO),
  })
  await expect(button('Remove the logo')).toBeVisible()
  if (process.env.SCREENSHOTS)
    await panel.screenshot({ path: 'test-results/look/summary-settings.png' })

  const screen = await venue.openScreen()
  const logo = bigScreen(screen).getByRole('img', { name: 'The venue’s logo' })
  await expect(bigScreen(screen)).toContainText('The Meeple & Teapot')
  await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
  await inspect(screen, 'summary-welcome', { panel: false })

  await enter(venue, 'Azul', inOrder(FOUR))
  await venue.start()
  await hold(venue, 'standings')
  await expect(titleOf(screen)).toHaveText('Standings')
  await inspect(screen, 'summary-logo', { panel: false })
  await panel.keyboard.press('Escape')
  await expect(logo).toBeHidden()

  await venue.send('table.show', { matchId: null })
  await button('League night').click()
  const choices = panel.getByRole('group', { name: 'What the big screen shows' })
  await choices.getByRole('button', { name: 'Standings' }).click()
  await expect(titleOf(screen)).toHaveText('Standings')
  await expect(button('Settings')).toBeVisible()
  if (process.env.SCREENSHOTS)
    await panel.screenshot({ path: 'test-results/look/summary-controls.png' })

  await screen.close()
  await expect(controls(panel)).toBeVisible()
  await panel.keyboard.press('3')
  await expect(titleOf(panel)).toHaveText('Tonight’s results')
  await panel.keyboard.press('Escape')
  await expect(button('League night')).toHaveAttribute('aria-current', 'page')
})
