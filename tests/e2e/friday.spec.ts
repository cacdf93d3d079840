import { ALL_TIME_SCORING } from '../../shared/league/season'
import { pair } from '../electron/pairing'
import { IN_ORDER } from '../fixtures/people'
import { LANDSCAPE, openTablet } from './fingers'
import { settle } from './inspect'
import { guardIsDown } from './pacing'
import { expect, test } from './phones'
import { enter, inOrder, titleOf } from './summary'
import { started } from './tournament-panel'
import { bigScreen, controls, step } from './venue'

const DREAMERS = ['Hiro', 'Ingrid', 'Leila', 'Mei']
const ASKERS = ['Zoë', 'Kwame', 'Nina']
const SHELF = {
  Wingspan: ['Noor', 'Oisín', 'Priya', 'Rafael', 'Sofía'],
  'Ticket to Ride: Europe': ['Thandi', 'Tomasz', 'Wen', 'Yasmin'],
  Patchwork: ['Otto', 'Greta'],
}
const ENTRANTS = ['Paul', 'Ute', 'Felix', 'Jonas', 'Lukas', 'Marie', 'Anna', 'Emre']

const button = (scope, name) => scope.getByRole('button', { name })
const card = (page, name) => page.getByRole('article', { name, exact: true })

/** The pictures are for people to look at, in `test-results/friday`. */
async function photograph(moment, devices) {
  if (!process.env.SCREENSHOTS) return
  for (const [name, page] of Object.entries(devices)) {
    await settle(page)
    await page.screenshot({ path: `test-results/friday/${moment}-${name}.png` })
  }
}

/** Call Me, Dream and 3:3 at tables 1 to 3, the shelf's games at 4 to 6, and heats at 7 and 8. */
async function fillTheRoom(venue) {
  const scoring = ALL_TIME_SCORING
  const season = { name: 'Winter league', from: '2020-01-01', to: null, games: null, scoring }
  await venue.send('season.save', { season })
  await enter(venue, 'Azul', inOrder(['Greta', 'Otto']), { date: '2020-01-03' })
  await venue.startRound(['cube', 'octahedron', 'tetrahedron', 'cube'])
  await venue.send('match.start', { game: 'dream', players: DREAMERS, options: IN_ORDER })
  await venue.send('match.start', { game: 'three-three', players: ASKERS, options: IN_ORDER })
  for (const [game, players] of Object.entries(SHELF)) {
    await venue.send('sitting.open', { game, players })
  }
  await venue.send('venue.change-table', { tableId: 6, name: 'Window' })
  const entrants = ENTRANTS.map((name) => ({ players: [name] }))
  await started(venue, entrants, {
    game: 'Catan',
    format: { kind: 'swiss', tableSize: 4, rounds: 2, cut: null },
    venue: { tables: 2, screens: 0, decks: 2 },
  })
}

async function pickBehindTheCover(tablet, name) {
  await button(tablet, `Pass to ${name}`).tap()
  await guardIsDown(tablet)
  await button(tablet, 'Keep it open').tap()
  await guardIsDown(tablet)
  await tablet.getByRole('dialog').getByRole('article').first().tap()
  await expect(tablet.getByRole('dialog')).toBeHidden()
}

async function typeScores(staff, table, scores) {
  await button(card(staff, table), 'Scores').tap()
  await button(staff, 'Save the result').waitFor()
  if (await button(staff, 'Totals only').isVisible()) await button(staff, 'Totals only').tap()
  for (const [row, score] of scores.entries()) {
    await staff.getByLabel('Score for').nth(row).fill(`${score}`)
  }
}

async function saveScores(staff) {
  await button(staff, 'Save the result').tap()
  await expect(staff.getByRole('dialog')).toBeHidden()
}

test('one laptop runs a Friday of eight tables, and all play on after a kill @release', async ({
  venue,
  phones,
  browser,
}) => {
  const [zoe, kwame] = await phones.joinAll(ASKERS.slice(0, 2))
  await fillTheRoom(venue)
  const openTv = async (name) => venue.open((await pair(venue, { role: 'screen', name })).url)
  const [projector, bar, door] = [
    await openTv('Projector'),
    await openTv('Bar TV'),
    await openTv('Door TV'),
  ]
  const [dream, three] = [await openTablet(venue, browser, 2), await openTablet(venue, browser, 3)]
  const staff = await venue.open(
    (await pair(venue, { role: 'staff' })).url,
    await browser.newContext({ viewport: LANDSCAPE, hasTouch: true, isMobile: true }),
  )
  const laptop = await venue.openPanel()
  const devices = { laptop, projector, bar, door, dream, three, staff, zoe, kwame }
  await expect(laptop.getByRole('article')).toHaveCount(8)
  await photograph('1-seated', devices)

  await test.step('each screen is changed in two presses', async () => {
    await step(laptop, 'v')
    await photograph('2-choosing', { laptop })
    await step(laptop, '1')
    await button(laptop, /^Bar TV/).click()
    await button(laptop, /^League standings/).click()
    await button(staff, /^Door TV/).tap()
    await button(staff.getByRole('dialog'), /^Find your table/).tap()
    await expect(bigScreen(projector)).toContainText('Call me Kiwi')
    await expect(titleOf(bar)).toHaveText('Standings')
    await expect(titleOf(door)).toContainText('Find your table')
    await expect(card(laptop, 'Table 1')).toContainText('On Projector')
  })

  async function dealCallMe(cardsLeft) {
    await step(laptop, '1')
    await expect(controls(laptop)).toContainText('Table 1')
    await step(laptop)
    await expect(bigScreen(projector)).toContainText(`${cardsLeft} left`)
    await photograph('3-refereeing', { laptop })
    await step(laptop, 'Escape')
    await expect(card(laptop, 'Table 1')).toBeVisible()
  }

  async function buzz(phone, name) {
    await button(phone, 'Question!').tap()
    await expect(controls(three)).toContainText(`${name} asks`)
  }

  await test.step('every table plays at once', async () => {
    await Promise.all([
      dealCallMe('3 cards'),
      pickBehindTheCover(dream, 'Hiro').then(() => button(dream, 'It is said').tap()),
      buzz(zoe, 'Zoë'),
      (async () => {
        await typeScores(staff, 'Window', [24, 17])
        await saveScores(staff)
        await typeScores(staff, 'Table 7', [10, 8, 7, 5])
        await saveScores(staff)
        await typeScores(staff, 'Table 4', [81, 74, 90])
      })(),
    ])
    await expect(controls(dream)).toContainText('Everyone else plays a card')
    await expect(kwame.getByRole('heading', { name: 'Zoë asks' })).toBeVisible()
    await photograph('3-playing', devices)
  })

  await test.step('after a kill, every device comes back by itself', async () => {
    const notes = Object.values(devices).map((page) => page.getByText('Reconnecting'))
    await venue.kill()
    for (const note of notes) await expect(note).toBeVisible()
    await photograph('4-killed', devices)
    await venue.serve()
    // The owner's address is new at each launch.
    await laptop.goto(venue.refereeUrl)
    for (const note of notes) await expect(note).toBeHidden()
    await expect(card(laptop, 'Window')).toContainText(/Otto\s*24/)
    await expect(card(laptop, 'Table 7')).toContainText('Free')
  })

  await test.step('every table plays on from where it was', async () => {
    await Promise.all([
      dealCallMe('2 cards'),
      pickBehindTheCover(dream, 'Ingrid'),
      button(three, 'Invalid')
        .tap()
        .then(() => buzz(kwame, 'Kwame')),
      (async () => {
        // The sheet was half filled in at the kill.
        await staff.getByLabel('Score for Rafael').fill('66')
        await staff.getByLabel('Score for Sofía').fill('59')
        await saveScores(staff)
        await expect(bigScreen(bar)).toContainText('Priya')
        await typeScores(staff, 'Table 5', [112, 98, 131, 87])
        await saveScores(staff)
        await typeScores(staff, 'Table 8', [6, 10, 9, 4])
        await saveScores(staff)
      })(),
    ])
    await expect(button(dream, 'Pass to Leila')).toBeVisible()
    await expect(card(laptop, 'Table 4')).toContainText(/Priya\s*90/)
    await expect(card(laptop, 'Table 5')).toContainText('finished')
    await expect(bigScreen(door).getByText('Played')).toHaveCount(ENTRANTS.length)
    await expect(button(laptop, 'Go to round 2')).toBeVisible()
    await photograph('5-playing-on', devices)
  })
  for (const tablet of [dream, three, staff]) await tablet.context().close()
})
