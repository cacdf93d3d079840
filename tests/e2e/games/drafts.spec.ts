import { expect, test } from '../phones'
import { controls } from '../venue'
import { IN_ORDER, nameOn } from './in-hand'

const PLAYERS = ['Amara', 'Ben', 'Chen', 'Dita']
const TYPED = 'Zebra'

const move = (type, fields = {}) => ({ type, ...fields })
const times = (count, made) => Array(count).fill(made)
const dealing = (...deck) => ({ decks: [[...deck, 'safe']] })
const ROUND = move('start-round', {
  category: 'Fruit',
  words: 1,
  names: ['Fig', 'Kiwi', 'Lime', 'Plum'],
})
const DREAMT = [move('play-card', { seat: 0, card: 0 })]
const TOLD = [...DREAMT, move('say-word')]
const SHOWN = [...TOLD, ...[1, 2, 3].map((seat) => move('play-card', { seat, card: 5 * seat }))]
const LOCKED = [move('lock-in', { rule: 'Tall', guests: [0] })]
const SPIED = [move('confirm-teams'), move('choose-spy', { card: 0 })]
const LAID = [move('choose-anchor', { card: 20 }), move('lay', { slot: 0 })]
const CLAIMED = [move('claim', { places: [0, 1], onto: null })]
const FRIEND = [move('pick', { card: 0 })]
const TEAMS = {
  ...IN_ORDER,
  teams: [
    [0, 1],
    [2, 3],
  ],
}

/** Not what lies behind a cover, which may have the same name as a secret that is on its way. */
const buttonOn = (page, name) =>
  page.getByRole('button', { name }).and(page.locator(':not([inert] *)'))
const press = (name) => (page) => buttonOn(page, name).last().click()
const key = (name) => (page) => page.keyboard.press(name)
const type = (label) => (page) => page.getByRole('textbox', { name: label }).fill(TYPED)
const card = (id) => press(nameOn(id))
const reveal = (name) => [press(name), press('Reveal')]

/*
 * `steps` leave a form half done, which then `shows` so, if not by what was typed. `cover` opens
 * what hides it. A form that is `lasting` is not one turn's alone.
 */
const ON_THE_PANEL = [
  { game: 'call-me', options: {}, steps: [type('Ben’s Game Name')], lasting: true },
  {
    game: 'call-me',
    options: {},
    steps: [press('Join or leave'), type('Newcomer')],
    lasting: true,
  },
  {
    game: 'call-me',
    options: dealing('change-name'),
    moves: [ROUND, move('deal')],
    steps: [type()],
  },
  {
    game: 'call-me',
    options: dealing('dust-up'),
    moves: [ROUND, move('deal')],
    steps: [key('2')],
    shows: /Whose name did/,
  },
  { game: 'three-three', moves: [move('ask', { seat: 0 })], steps: [key('t'), type()] },
  {
    game: 'secret-friend',
    cover: reveal('Pass to'),
    steps: [card(2)],
    shows: /is my secret friend/,
  },
  { game: 'bachelor', steps: [key('j'), key('2'), type('Reason')], lasting: true },
  { game: 'luncheon', cover: reveal('Pass to'), steps: [type(), card(2)], shows: /Zebra.*1 of/s },
  {
    game: 'luncheon',
    moves: LOCKED,
    cover: reveal('See the rule'),
    steps: [card(2)],
    shows: /2 of/,
    lasting: true,
  },
  { game: 'codemaster', options: TEAMS, moves: SPIED, steps: [type()] },
  { game: 'dream', moves: DREAMT, steps: [type()] },
  { game: 'dream', moves: SHOWN, steps: [press('Dita')], shows: /shown by \W*Dita/ },
  { game: 'domino', moves: LAID, steps: [press('Type the link'), type()] },
  { game: 'chainlink', steps: [key('1'), key('3')], shows: /Play 2 cards|Start a chain.*→/ },
  { game: 'chainlink', moves: CLAIMED, steps: [key('t'), type()] },
]

/** The phone is Amara's, in seat 0. */
const ON_A_PHONE = [
  {
    game: 'call-me',
    options: {},
    moves: [move('ask-names', { category: 'Fruit', words: 1 })],
    steps: [type()],
  },
  {
    game: 'call-me',
    options: dealing('key', 'key', 'key', 'rotate'),
    moves: [ROUND, ...times(4, move('deal'))],
    steps: [press('Stay')],
    shows: /Confirm/,
  },
  { game: 'three-three', moves: [move('ask', { seat: 0 })], steps: [type()] },
  {
    game: 'secret-friend',
    cover: [press('Pick my secret')],
    steps: [card(2)],
    shows: /My friend is/,
  },
  { game: 'secret-friend', moves: FRIEND, steps: [press(/^No$/)], shows: /Answer “No”/ },
  { game: 'bachelor', steps: [card(1)], shows: /Play as/ },
  {
    game: 'luncheon',
    cover: [press('Set my secret')],
    steps: [type(), press('Pick who fits'), card(2)],
    shows: /1 of.*Zebra/s,
  },
  { game: 'codemaster', options: TEAMS, moves: SPIED, steps: [type()] },
  { game: 'dream', steps: [card(1)], shows: /button "Play / },
  { game: 'domino', moves: LAID, steps: [type()] },
  { game: 'chainlink', steps: [press('Pick this')], shows: /Put it back/ },
]

/** Leaves each form half done, and checks it after each interruption and once its time is past. */
async function goOver(forms, venue, page, reload, ...interruptions) {
  const snapshot = () => page.locator('body').ariaSnapshot()
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  async function take(steps) {
    for (const step of steps) await step(page)
  }

  for (const form of forms) {
    const { game, options = IN_ORDER, moves = [], cover = [], shows = new RegExp(TYPED) } = form
    async function begin() {
      await venue.send('match.start', { game, players: PLAYERS, options })
      await venue.play(...moves)
    }
    await test.step(`${game} ${shows}`, async () => {
      await begin()
      await reload()
      await take([...cover, ...form.steps])
      for (const interrupt of [...interruptions, reload]) {
        await expect.poll(snapshot).toMatch(shows)
        await interrupt()
        if (cover.length > 0) expect(await snapshot()).not.toMatch(shows)
        await take(cover)
      }
      await expect.poll(snapshot).toMatch(shows)
      expect(await stored()).not.toContain(TYPED)

      if (form.lasting) await begin()
      else await venue.play(move('end-match')).then(() => venue.send('match.undo'))
      await reload()
      await take(cover)
      if (cover.length > 0)
        await expect(buttonOn(page, nameOn(2)).or(page.getByRole('textbox')).last()).toBeVisible()
      expect(await snapshot()).not.toMatch(shows)
    })
  }
}

test('every game’s half-done forms on the panel outlast a blank screen, the menu and a reload', async ({
  venue,
}) => {
  test.slow()
  const panel = await venue.openPanel()
  const ready = () => expect(controls(panel).getByRole('button', { name: 'Undo' })).toBeVisible()
  async function blank() {
    await venue.send('screen.cover', { cover: { kind: 'blank' } })
    await press('Show the screen')(panel)
    await ready()
  }
  async function menu() {
    if (await panel.getByRole('dialog').isVisible()) await press('Hide it')(panel)
    await press('Menu')(panel)
    await press('Back to the match')(panel)
  }
  await type('Player’s name')(panel)
  await panel.keyboard.press('Enter')
  await panel.reload()
  await expect(panel.getByRole('list', { name: 'Seats' })).toContainText(TYPED)
  await press(`Remove ${TYPED}`)(panel)

  await goOver(ON_THE_PANEL, venue, panel, () => panel.reload().then(ready), blank, menu)

  await test.step('the next player’s turn starts empty, and a dialog keeps its typing', async () => {
    await venue.send('match.start', { game: 'codemaster', players: PLAYERS, options: TEAMS })
    await venue.play(...SPIED)
    await type('The clue')(panel)
    await venue.play(move('adjust-score', { seat: 0, points: 1, reason: 'Style' }))
    await expect(controls(panel)).toContainText('Style')
    await expect(panel.getByLabel('The clue')).toHaveValue(TYPED)
    await venue.play(move('skip-turn'))
    await expect(panel.getByLabel('The clue')).toHaveValue('')

    const newSeason = [press('Menu'), press('Standings'), press('New season')]
    for (const step of [...newSeason, type('Name'), () => panel.reload(), ...newSeason])
      await step(panel)
    await expect(panel.getByRole('textbox', { name: 'Name' })).toHaveValue(TYPED)
  })
})

test('every game’s half-done forms on a phone, and a report, outlast a reload', async ({
  venue,
  phones,
}) => {
  test.slow()
  const phone = await phones.join('Amara')
  const reload = () =>
    phone.reload().then(() => expect(phone.getByRole('heading', { level: 1 })).toBeVisible())
  await goOver(ON_A_PHONE, venue, phone, reload)

  await venue.send('table.show', { matchId: null })
  await venue.send('session.check-in', { name: 'Amara' })
  await venue.send('seating.draw', { round: 1, size: 2, game: 'Hearts' })
  for (const step of [press(/^Report/), press('Scores')]) await step(phone)
  await phone.getByLabel('Score for Amara').fill('42')
  await reload()
  await expect(phone.getByLabel('Score for Amara')).toHaveValue('42')
})

test('a league night’s seating choices and a bonus outlast a reload', async ({ venue }) => {
  for (const name of PLAYERS) await venue.send('session.check-in', { name })
  const panel = await venue.openPanel()
  async function reopen() {
    await panel.reload()
    await press(/^League night/)(panel)
  }
  await reopen()
  await panel.getByText('Sitting out: nobody').click()
  await panel.getByRole('checkbox', { name: 'Ben' }).check()
  await press('Smaller tables')(panel)
  await reopen()
  await expect(panel.getByText('Sitting out: 1')).toBeVisible()
  await expect(panel.getByLabel('Players to a table')).toHaveValue('3')

  const bonus = [press(/^History$/), press(/^Bonus/)]
  const reason = panel.getByRole('textbox', { name: 'Reason' })
  for (const step of [...bonus, type('Reason'), reopen, ...bonus]) await step(panel)
  await expect(reason).toHaveValue(TYPED)
  for (const step of [key('Escape'), press(/^Bonus/)]) await step(panel)
  await expect(reason).toHaveValue('')
})
