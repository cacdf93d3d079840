import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../pages'
import { root } from '../../build/paths.mjs'
import { INTERRUPTING } from '../electron/page-end'
import { pair } from '../electron/pairing'
import deck from '../../shared/decks/people.json' with { type: 'json' }
import { IN_ORDER, nameOn } from '../fixtures/people'
import { tap } from '../e2e/phone-shell'
import { settle } from '../e2e/inspect'
import { expect, test } from '../e2e/phones'
import { enter, hold, inOrder } from '../e2e/summary'
import { bigScreen, CLI } from '../e2e/venue'
import { holdTournament } from '../e2e/tournament-screen'

const ROOM = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jude Kofi Lena Mei Noor Omar Pia'.split(
  ' ',
)
const SIX = ROOM.slice(0, 6)

test.use({
  viewport: { width: 1366, height: 768 },
  locale: 'en-GB',
})

async function shoot(page, name, clip?) {
  await page.mouse.move(0, 0)
  await page.waitForFunction(() => [...document.images].every((image) => image.complete))
  await page.evaluate(() => document.fonts.ready)
  await settle(page)
  const path = join(root, 'docs', 'images', `${name}.jpg`)
  await page.screenshot({ path, clip, quality: 80, animations: 'disabled' })
}

test('the show', async ({ venue }) => {
  await venue.send('match.start', { game: 'dream', players: ROOM.slice(0, 5), options: IN_ORDER })
  const dream = (dreamer, word, cardOf, votes) => [
    { type: 'play-card', seat: dreamer, card: cardOf(dreamer) },
    { type: 'say-word', word },
    ...Object.keys(votes).map((seat) => ({ type: 'play-card', seat: +seat, card: cardOf(seat) })),
    ...Object.entries(votes).map(([seat, owner]) => {
      return { type: 'fingers', seat: +seat, card: cardOf(owner) }
    }),
    { type: 'reveal' },
  ]
  await venue.play(
    ...dream(0, 'Brave', (seat) => 5 * seat, { 1: 0, 2: 3, 3: 0, 4: 3 }),
    { type: 'move-on' },
    ...dream(1, 'Unsinkable', (seat) => 5 * seat + 1, { 0: 1, 2: 1, 3: 4, 4: 2 }),
  )
  const screen = await venue.openScreen()
  await screen.setViewportSize({ width: 1366, height: 768 })
  await expect(bigScreen(screen)).toContainText('Unsinkable')
  await shoot(screen, 'show')
})

test('the covers', async ({ venue }) => {
  const panel = await venue.openPanel()
  for (const name of ROOM.slice(0, 5)) {
    await panel.keyboard.type(name)
    await panel.keyboard.press('Enter')
    await expect(panel.getByRole('main')).toContainText(name)
  }
  await shoot(panel, 'covers')
})

test('Whose Is It?', async ({ venue }) => {
  const jobs = ['Castle ghost', 'Ice cream van driver', 'Christmas elf', 'Goat minder']
  const { deckId } = await venue.send('deck.create', { name: 'Guests', labels: ['First job'] })
  const people = deck.people.slice(0, jobs.length)
  for (const [card, { name, portrait }] of people.entries()) {
    await venue.send('card.save', { deckId, name, portrait, facts: [jobs[card]] })
  }
  const players = [...new Set([...people.map(({ name }) => name), ...ROOM])].slice(0, ROOM.length)
  await venue.send('match.start', { game: 'whose-is-it', players, deckId })
  await venue.play({ type: 'ask' })
  const { suspects, fact } = (await venue.view('match')).view.phase
  const pick = (seat) => (seat % 3 ? suspects[seat % 4] : jobs.indexOf(fact.text))
  await venue.play(...ROOM.map((_, seat) => ({ type: 'answer', seat, card: pick(seat) })))
  await venue.play({ type: 'reveal' })
  const screen = await venue.openScreen()
  await screen.setViewportSize({ width: 1366, height: 768 })
  await expect(bigScreen(screen)).toContainText('tell us the story')
  await shoot(screen, 'whose-is-it')
})

test('Tonight', async ({ venue }) => {
  const open = (game, names) => venue.send('sitting.open', { game, players: names.split(' ') })
  const deal = (game, names) =>
    venue.send('match.start', { game, players: names.split(' '), options: IN_ORDER })

  await venue.set({ venueName: 'The Meeple & Teapot' })
  await venue.startRound(['cube', 'octahedron', 'tetrahedron', 'cube'])
  await deal('dream', 'Eli Farah Gus Hana')
  await open('Wingspan', 'Ivo Jude Kofi Lena Mei')
  await open('Catan', 'Noor Omar Pia Quinn')
  await open('Azul', 'Rosa Sam Tomasz')
  await open('Patchwork', 'Uma Viktor')
  await venue.send('venue.change-table', { tableId: 3, name: 'Window' })
  await venue.send('venue.change-table', { tableId: 6, name: 'Sofa' })
  await enter(venue, 'Azul', inOrder(['Sam', 'Rosa', 'Tomasz']))
  await venue.send('session.check-in-all', { names: ['Wen', 'Yasmin'] })

  for (const [name, showing] of [
    ['Projector', { kind: 'table', tableId: 1 }],
    ['Bar TV', { kind: 'scenes', scenes: ['standings'] }],
    ['Door TV', { kind: 'scenes', scenes: ['tables'] }],
  ]) {
    const { token, deviceId } = await pair(venue, { role: 'screen', name })
    await venue.dial('/ws', { type: 'hello', token })
    await venue.send('screen.show', { screenId: deviceId, showing })
  }
  const { token } = await pair(venue, { role: 'table', tableId: 2 })
  await venue.dial('/ws', { type: 'hello', token })
  const { code } = await venue.view('phones')
  const guest = await venue.dial('/ws/phone', { type: 'knock', code })
  await guest.do('join', { name: 'Zoë' })

  const panel = await venue.openPanel()
  await expect(panel.getByRole('article')).toHaveCount(6)
  await expect(panel.getByRole('button', { name: 'Let them in' })).toBeVisible()
  await shoot(panel, 'tonight')
})

test('Call Me', async ({ venue }) => {
  const deck = [
    ...'safe dodecahedron tetrahedron safe octahedron cube tetrahedron'.split(' '),
    ...'dodecahedron safe octahedron'.split(' '),
    ...Array(40).fill('cube'),
  ]
  await venue.start({ decks: [deck] }, SIX)
  const names = ['Trifle', 'Mochi', 'Baklava', 'Sorbet', 'Churro', 'Pavlova']
  await venue.play({ type: 'start-round', category: 'Desserts', words: 1, names })
  await venue.deal(7)
  await venue.play({ type: 'award', winner: 1 })
  await venue.deal(3)
  await venue.play({ type: 'award', winner: 4 }, { type: 'deal' })
  const panel = await venue.openPanel()
  await expect(bigScreen(panel)).toContainText('Challenge!')
  await shoot(panel, 'call-me')
})

test('a score sheet', async ({ venue }) => {
  const figures = {
    Ivo: ['34', '7', '9', '8', '2', '3'],
    Jude: ['29', '11', '14', '12', '4', '6'],
    Kofi: ['41', '5', '6', '9', '0', '11'],
    Lena: ['26', '9', '12', '15', '3', '4+3+2'],
  }
  await venue.send('sitting.open', { game: 'Wingspan', players: Object.keys(figures) })
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await panel.getByRole('button', { name: /^Scores/ }).click()
  for (const [name, cells] of Object.entries(figures)) {
    const fields = panel.getByRole('textbox', { name: ` for ${name}` })
    for (const [index, text] of cells.entries()) await fields.nth(index).fill(text)
  }
  await expect(panel.getByRole('dialog')).toContainText(/74\s*2nd/)
  await shoot(panel, 'score-sheet', await panel.getByRole('dialog').boundingBox())
})

test('standings', async ({ venue }) => {
  await venue.kill()
  rmSync(venue.folder, { recursive: true })
  execFileSync(process.execPath, [CLI, 'demo', '--data', venue.folder], { stdio: 'pipe' })
  await venue.serve()
  const panel = await venue.openPanel()
  await goTo(panel, 'Standings')
  await expect(panel.locator('canvas')).toBeVisible()
  await shoot(panel, 'standings')
})

test('a bracket', async ({ venue }) => {
  const cup = await holdTournament(venue, { kind: 'single', thirdPlace: false }, ROOM)
  await cup.send('round.start')
  await cup.play(10)
  const screen = await venue.openScreen()
  await hold(venue, 'bracket')
  await expect(bigScreen(screen)).toContainText('Semi-final')
  await shoot(screen, 'bracket')
})

test('phones', async ({ venue, phones, page }) => {
  const pictures = []
  async function add(phone) {
    await phone.waitForFunction(() => [...document.images].every((image) => image.complete))
    await settle(phone)
    pictures.push((await phone.screenshot({ animations: 'disabled' })).toString('base64'))
  }
  const start = (game, options) =>
    venue.send('match.start', { game, players: SIX.slice(0, 4), options, ...INTERRUPTING })

  await venue.set({ venueName: 'The Meeple & Teapot' })
  await venue.send('session.check-in-all', { names: SIX })
  const guest = await phones.open()
  await expect(guest.getByRole('button', { name: 'Farah' })).toBeVisible()
  await add(guest)

  const amara = await phones.join('Amara')
  await start('three-three', IN_ORDER)
  await expect(amara.getByRole('button', { name: /Question/ })).toBeEnabled()
  await add(amara)
  await start('domino', { ...IN_ORDER, closedHands: true })
  await tap(amara, nameOn(2))
  await expect(amara.getByRole('columnheader')).toHaveCount(2)
  await add(amara)

  const images = pictures.map(
    (picture) => `<img src="data:image/png;base64,${picture}" style="border-radius: 20px">`,
  )
  await page.setViewportSize({ width: 1245, height: 727 })
  await page.setContent(
    `<body style="margin: 30px; display: flex; gap: 30px; background: #d5dde5">${images.join('')}`,
  )
  await shoot(page, 'phones')
})
