import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { goTo } from '../pages'
import { root } from '../../build/paths.mjs'
import { IN_ORDER, nameOn } from '../fixtures/people'
import { tap } from '../e2e/phone-shell'
import { settle } from '../e2e/inspect'
import { expect, test } from '../e2e/phones'
import { hold, titleOf } from '../e2e/summary'
import { press } from '../e2e/tournament-panel'
import { bigScreen, CLI, controls, typeLines } from '../e2e/venue'
import { holdTournament } from '../e2e/tournament-screen'

const ROOM = 'Amara Ben Chen Dita Eli Farah Gus Hana Ivo Jude Kofi Lena Mei Noor Omar Pia'.split(
  ' ',
)
const SIX = ROOM.slice(0, 6)

test.use({
  viewport: { width: 1366, height: 768 },
  locale: 'en-GB',
})

async function shoot(page, name) {
  await page.mouse.move(0, 0)
  await page.waitForFunction(() => [...document.images].every((image) => image.complete))
  await page.evaluate(() => document.fonts.ready)
  await settle(page)
  const path = join(root, 'docs', 'images', `${name}.jpg`)
  await page.screenshot({ path, quality: 80, animations: 'disabled' })
}

async function openPage(venue, title) {
  const panel = await venue.openPanel()
  await goTo(panel, title)
  return panel
}

test('Tonight', async ({ venue }) => {
  const panel = await venue.openPanel()
  await typeLines(panel, SIX)
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText('Farah')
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

test('a people game', async ({ venue }) => {
  await venue.send('match.start', { game: 'three-three', players: SIX, options: IN_ORDER })
  const panel = await venue.openPanel()
  await expect(controls(panel)).toContainText('Who shouted')
  await panel.keyboard.press('2')
  await expect(controls(panel)).toContainText('Who says yes?')
  for (const key of '135') await panel.keyboard.press(key)
  await expect(controls(panel)).toContainText('3 yes, 3 no')
  await shoot(panel, 'three-three')
})

test('a running order', async ({ venue }) => {
  await venue.send('session.check-in-all', { names: ROOM.slice(0, 14) })
  const panel = await openPage(venue, 'Plan')
  await panel.getByRole('button', { name: 'Icebreaker' }).click()
  await expect(panel.getByRole('region', { name: 'Next step' })).toContainText('min in all')
  await shoot(panel, 'running-order')
})

test('a league night', async ({ venue }) => {
  await venue.send('session.check-in-all', { names: ROOM })
  await venue.send('seating.draw', { round: 1, size: 4 })
  const panel = await openPage(venue, 'Tonight')
  const table = panel.getByRole('article', { name: 'Table 1' })
  await expect(table.getByRole('listitem')).toHaveCount(4)
  const names = await table.getByRole('listitem').allInnerTexts()
  const lines = names.map((name, seat) => ({ players: [name], score: [61, 74, 48, 55][seat] }))
  await venue.send('result.enter', { sheet: { game: 'Azul', decidedBy: 'highest', lines } })
  await expect(table).toContainText('1 result')
  await shoot(panel, 'league-night')
})

test('standings', async ({ venue }) => {
  await venue.kill()
  rmSync(venue.folder, { recursive: true })
  execFileSync(process.execPath, [CLI, 'demo', '--data', venue.folder], { stdio: 'pipe' })
  await venue.serve()
  const panel = await openPage(venue, 'Standings')
  await expect(panel.locator('canvas')).toBeVisible()
  await shoot(panel, 'standings')
})

test('a bracket', async ({ venue }) => {
  const cup = await holdTournament(venue, { kind: 'single', thirdPlace: false }, ROOM)
  await cup.send('round.start')
  await cup.play(10)
  const screen = await venue.openScreen()
  await expect(bigScreen(screen)).toBeVisible()
  await hold(venue, 'bracket')
  await expect(titleOf(screen)).toHaveText('Bracket')
  await expect(bigScreen(screen)).toContainText('Amara')
  await shoot(screen, 'bracket')
})

test('the card editor', async ({ venue }) => {
  const labels = ['Job', 'Home town', 'Food', 'Hobby']
  const { deckId } = await venue.send('deck.create', { name: 'Team day', labels })
  for (const [name, ...facts] of [
    ['Amara', 'Designer', 'Leeds', 'Jollof rice', 'Bouldering'],
    ['Ben', 'Accountant', 'Cork', 'Ramen', 'Birdwatching'],
    ['Chen', 'Engineer', 'Taipei', 'Pizza', 'Chess'],
    ['Dita', 'Recruiter', 'Brno', 'Dumplings', 'Choir'],
    ['Eli', 'Sales lead', 'Bristol', 'Tacos', 'Cycling'],
    ['Farah', 'Lawyer', 'Amman', 'Ramen', 'Pottery'],
  ]) {
    await venue.send('card.save', { deckId, name, facts })
  }
  const panel = await openPage(venue, 'Decks')
  await panel.getByRole('button', { name: /^Edit/ }).first().click()
  await expect(panel.getByRole('region', { name: 'On the big screen' })).toContainText('Amara')
  await shoot(panel, 'deck-editor')
})

test('phones', async ({ venue, phones, page }) => {
  const pictures = []
  async function add(phone) {
    await phone.waitForFunction(() => [...document.images].every((image) => image.complete))
    await settle(phone)
    pictures.push((await phone.screenshot({ animations: 'disabled' })).toString('base64'))
  }
  const start = (game, options) =>
    venue.send('match.start', { game, players: SIX.slice(0, 4), options })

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
