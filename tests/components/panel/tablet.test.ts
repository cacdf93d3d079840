import { IN_ORDER } from '../../fixtures/people'
import { pair } from '../../electron/pairing'
import { alone, SETUP } from '../../electron/host/tournament/cup'
import { bigScreen, controls, expect, FOUR, test } from '../venue'

const button = (page, name) => page.getByRole('button', { name })
const ONE_ROUND = { scenario: { kind: 'rounds', rounds: 1 } }

async function openTablet(venue) {
  await venue.send('venue.change-table', { tableId: 1, name: 'Window' })
  return venue.open((await pair(venue, { role: 'table', tableId: 1 })).url)
}

test('a tablet starts a game for people who are picked or typed, then the same again, then another', async ({
  venue,
}) => {
  await venue.send('session.check-in-all', { names: ['Amara', 'Ben'] })
  const tablet = await openTablet(venue)
  await expect(tablet.getByRole('main')).toContainText('WindowThis table is free')
  await button(tablet, 'Choose a game').tap()
  for (const name of ['Ben', 'Amara'])
    await button(tablet.getByRole('group', { name: 'Here and free' }), name).tap()
  await tablet.getByLabel('Player’s name').fill('Chen')
  await tablet.getByRole('radio', { name: '3:3' }).check()
  await button(tablet, 'Start the match').tap()
  await expect(controls(tablet).getByRole('heading', { level: 1 })).toHaveText('Window')
  const first = await venue.view('match')
  expect(first).toMatchObject({ game: 'three-three', names: ['Ben', 'Amara', 'Chen'] })

  async function end() {
    await button(tablet, 'Menu').tap()
    await expect(button(tablet, /match file|Tonight|Microphone|aside/)).toBeHidden()
    await button(tablet, 'End the match now').tap()
  }
  await end()
  expect(tablet.heard()).not.toEqual([])
  await button(tablet, 'Play again').tap()
  expect((await venue.view('match')).id).not.toBe(first.id)

  await venue.openScreen()
  await end()
  expect(tablet.heard()).toEqual([])
  await button(tablet, 'Another game').tap()
  await button(tablet, 'Back').tap()
  await button(tablet, 'Another game').tap()
  await tablet.getByRole('radio', { name: 'Call Me' }).check()
  await button(tablet, 'Start the match').tap()
  await expect(controls(tablet)).toContainText('picks the category')
  await expect(tablet.getByRole('alert')).toBeHidden()
})

test('a tablet asks before it hands in a heat with a category left blank', async ({ venue }) => {
  const { tournamentId } = await venue.send('tournament.create', {
    setup: { ...SETUP, game: 'Wingspan', options: {}, range: { min: 2, max: 2 } },
    entrants: alone(['Amara', 'Ben']),
  })
  await venue.send('round.start', { tournamentId })
  const tablet = await openTablet(venue)
  await button(tablet, 'Keep the score').tap()
  await tablet.getByLabel('Birds for Amara').fill('30')
  await tablet.getByLabel('Birds for Ben').fill('41')
  await button(tablet, 'Hand it in').tap()
  await expect(tablet.getByRole('alert')).toContainText('Nobody has a figure for Bonus cards')
  await button(tablet, 'Hand it in').tap()
  await expect(tablet.getByRole('main')).toContainText(/Final.*Waiting.*1st Ben 41/)
})

test('a tablet keeps the score of a game from the shelf, and puts it right when it is sent back', async ({
  venue,
}) => {
  await venue.send('sitting.open', { tableId: 1, game: null, players: ['Amara', 'Ben'] })
  const tablet = await openTablet(venue)
  const news = tablet.getByRole('main').getByRole('status')
  async function keys(...names) {
    const keypad = tablet.getByRole('group', { name: 'Keypad' })
    for (const name of names) await keypad.getByRole('button', { name, exact: true }).tap()
  }
  async function settle(type) {
    const [{ id: reportId, accounts }] = await venue.view('reports')
    await venue.send(type, { reportId, submissionId: accounts[0].submissionId })
  }

  await button(tablet, 'Choose a game').tap()
  await tablet.getByRole('combobox', { name: 'from the shelf' }).fill('Azul')
  await tablet.keyboard.press('Enter')
  await button(tablet, 'Start the game').tap()
  await button(tablet, 'Keep the score').tap()
  await keys('3', '4', 'Plus', '7')
  await tablet.reload()
  await button(tablet, 'Hand it in').tap()
  await expect(tablet.getByRole('alert')).toHaveText('Give a score for Ben.')
  await keys('Minus', '5', '9', 'Rub out')
  await button(tablet, 'Hand it in').tap()
  await expect(news).toContainText(/Waiting for the staff.*1st Amara 41.*2nd Ben −5/)

  await settle('report.reject')
  await button(tablet, 'Put it right').tap()
  await tablet.getByLabel('Score for Ben').tap()
  await keys('5', '0')
  await button(tablet, 'Hand it in').tap()
  await settle('report.confirm')
  await expect(news).toContainText(/Confirmed.*1st Ben 50.*2nd Amara 41/)
  expect(await venue.view('scoreSheets')).toEqual([])
})

test('beside a screen a tablet still shows no Game Name, and no hand of a seat with a phone', async ({
  venue,
  phones,
}) => {
  const tablet = await openTablet(venue)
  await venue.openScreen()
  await venue.startRound(['cube', 'cube'])
  await venue.deal(2)
  await expect(controls(tablet)).toContainText('must call Chen’s Game Name')
  await expect(button(tablet, 'Look up')).toBeHidden()

  await (await phones.join('Amara')).close()
  await venue.freeTable()
  await venue.send('match.start', { game: 'dream', players: FOUR, options: IN_ORDER })
  await expect(controls(tablet)).toContainText('On their phone: Amara')
  await expect(button(tablet, /Amara/)).toBeHidden()
  await venue.play({ type: 'play-card', seat: 0, card: 0 }, { type: 'say-word', word: 'Brave' })
  await button(tablet, 'Pass to Ben').tap()
  const lift = await button(tablet, 'Hold to reveal').hold()
  await expect(tablet.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await lift()
  await expect(tablet.getByRole('dialog').getByRole('article')).toHaveCount(0)
  await expect(tablet.getByRole('alert')).toBeHidden()
})

test('a tablet deals its heat, and one press in the queue confirms the result', async ({
  venue,
}) => {
  const tablet = await openTablet(venue)
  const panel = await venue.openPanel()
  const { tournamentId } = await venue.send('tournament.create', {
    setup: { ...SETUP, options: ONE_ROUND, venue: { tables: 1, screens: 1, decks: 1 } },
    entrants: FOUR.map((name) => ({ players: [name] })),
  })
  await venue.send('round.start', { tournamentId })
  await expect(tablet.getByRole('main')).toContainText('Spring Cup, Semi-final 1 · Call Me')
  await expect(button(tablet, /Choose/)).toBeHidden()
  await button(tablet, 'Start the heat').tap()
  await tablet.getByRole('checkbox', { name: 'Real cards' }).check()
  await button(tablet, 'Start the round').tap()
  await button(tablet, 'Hide the names').tap()
  const counts = await tablet.getByLabel(/’s cards$/).all()
  for (const [index, field] of counts.entries()) await field.fill(String(9 - index))
  await button(tablet, /^Score/).tap()
  await expect(controls(tablet)).toContainText('The staff have been asked to confirm')
  await expect(button(tablet, 'Undo')).toBeDisabled()

  const queue = panel.getByRole('region', { name: 'Waiting for you' })
  await expect(queue).toContainText('Semi-final 1 has ended at Window')
  await button(queue, 'Confirm').click()
  await expect(tablet.getByRole('main')).toContainText('Spring Cup, Semi-final 2')
})

test('a panel that looks in on a tablet’s table takes up its category, and leaves the sounds to it', async ({
  venue,
}) => {
  const tablet = await openTablet(venue)
  await venue.start()
  await tablet.getByLabel('Category', { exact: true }).fill('Rivers')
  const panel = await venue.openPanel()
  await expect(panel.getByLabel('Category', { exact: true })).toHaveValue('Rivers')
  await tablet.getByLabel('Category', { exact: true }).fill('Lakes')
  await expect(panel.getByLabel('Category', { exact: true })).toHaveValue('Lakes')
  await expect(bigScreen(tablet)).toContainText('Lakes')

  await button(tablet, 'Start the round').tap()
  await button(tablet, /^Deal/).tap()
  expect([tablet.heard().length > 0, panel.heard()]).toEqual([true, []])
})
