import { INTERRUPTING } from '../../electron/page-end'
import { goTo } from '../../pages'
import deck from '../../../shared/decks/people.json' with { type: 'json' }
import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'

const THREE = FOUR.slice(0, 3)
const IN_ORDER = { firstPlayer: 0, order: [...deck.people.keys()] }

/** The second press comes once `landed` says that the first is on show, which is when it can do harm. */
async function twice(page, key, landed) {
  await page.keyboard.press(key)
  const pressedAt = page.venue.world.now()
  await landed()
  expect(page.venue.world.now() - pressedAt).toBeLessThan(100)
  await page.keyboard.slip(key)
}

const says = (part, text) => () => expect(part).toContainText(text)

async function movesMade(venue, work) {
  const before = (await venue.view('match')).revision
  await work()
  return (await venue.view('match')).revision - before
}

test('in Call Me a held key and a double press each count once', async ({ venue }) => {
  const panel = await venue.openPanel()
  const table = bigScreen(panel)
  await typeLines(panel, FOUR)
  const category = panel.getByRole('combobox', { name: 'Category' })
  await twice(panel, 'Control+Enter', () => expect(category).toBeFocused())
  await expect(category).toBeFocused()

  await venue.startRound(['cube', 'octahedron', 'cube', 'safe', 'safe'])
  await expect(table).toContainText('5 cards left')
  for (let repeat = 0; repeat < 3; repeat += 1) {
    await panel.keyboard.down('Space')
    await venue.pass(400)
  }
  await panel.keyboard.up('Space')
  await expect(table).toContainText('4 cards left')

  await twice(panel, 'Space', says(table, '3 cards left'))
  await expect(table).toContainText('3 cards left')

  await step(panel)
  await expect(table).toContainText('Challenge!')
  await twice(panel, '2', says(logOf(panel), 'Ben wins'))
  await expect(panel.getByRole('alert')).toHaveCount(0)

  await twice(panel, 'z', says(table, 'Challenge!'))
  await expect(table).toContainText('3 cards left')
  await twice(panel, 'y', says(table, 'Challenge!'))
  await expect(table).toContainText('Ben wins')
})

test('a second press waits for a slow host’s answer to the first', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.send('match.start', { game: 'domino', players: THREE, options: IN_ORDER })
  await expect(controls(panel)).toContainText('does Amara play')
  const turns = await movesMade(venue, async () => {
    const answer = panel.network.slow()
    await panel.keyboard.slip('o')
    await venue.pass(800)
    await panel.keyboard.slip('o')
    answer()
    await venue.settle()
  })
  expect(turns).toBe(1)
})

test('a double press takes one turn, and answers one question', async ({ venue }) => {
  const panel = await venue.openPanel()
  const cases = [
    ['domino', 'o', 'does Amara play'],
    ['domino', 'Space', 'does Amara play'],
    ['chainlink', 'd', 'Amara'],
    ['bachelor', '2', 'Amara'],
  ]
  for (const [game, key, opening] of cases) {
    const players = [...THREE, `${game} ${key}`]
    await venue.send('match.start', { game, players, options: IN_ORDER, ...INTERRUPTING })
    await expect(bigScreen(panel)).toContainText(players[3])
    await expect(controls(panel)).toContainText(opening)
    const before = await controls(panel).innerText()
    let afterOne
    const landed = async () => {
      await expect(controls(panel)).not.toHaveText(before)
      await expect(controls(panel)).toContainText('Saved')
      afterOne = await controls(panel).innerText()
    }
    expect(await movesMade(venue, () => twice(panel, key, landed)), `${game} ${key}`).toBe(1)
    expect(await controls(panel).innerText()).toBe(afterOne)
  }
})

test('in Dream a double press shows no hand, types no word and casts one vote', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await venue.send('match.start', { game: 'dream', players: THREE, options: IN_ORDER })
  await expect(controls(panel)).toContainText('Pass to Amara')
  const cover = panel.getByRole('dialog')
  await panel.keyboard.press('Space')
  await expect(cover).toContainText('Hold to reveal')
  await panel.keyboard.hold('Space')
  await expect(cover).toContainText('look away')
  await panel.keyboard.up('Space')

  await panel.keyboard.press('o')
  await expect(cover.getByRole('article')).toHaveCount(5)
  const word = panel.getByLabel('The word')
  await twice(panel, '1', () => expect(word).toBeFocused())
  await expect(word).toHaveValue('')

  await venue.play(
    { type: 'say-word', word: null },
    { type: 'play-card', seat: 1, card: 5 },
    { type: 'play-card', seat: 2, card: 10 },
  )
  await expect(controls(panel)).toContainText('Fingers shown by Ben')
  await twice(panel, '1', says(controls(panel), '1 · Ben'))
  await expect(controls(panel)).toContainText('Fingers shown by Chen')
})

test('a count is text, whatever is typed into it', async ({ venue }) => {
  const panel = await venue.openPanel()
  await venue.start()
  const round = { type: 'start-round', category: 'Fruit', words: 1, realCards: true }
  await venue.play({ ...round, names: FOUR.map(() => null) }, { type: 'hide-names' })
  const count = panel.getByLabel('Ben’s cards')
  await expect(count).toBeVisible()
  await panel.keyboard.type('11z')
  await expect(count).toHaveValue('11z')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('alert')).toContainText('Enter Ben’s counts as whole numbers')
})

test('a word can start with the key that opened its field', async ({ venue }) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'History')
  const game = panel.getByRole('dialog').getByLabel('Game', { exact: true })
  await twice(panel, 's', () => expect(game).toBeFocused())
  await expect(game).toHaveValue('s')
})

test('a double press casts one best-dealer vote, and Z takes one back each time', async ({
  venue,
}) => {
  await venue.start({ bestDealerBonus: true, scenario: { kind: 'rounds', rounds: 3 } })
  for (const category of ['Fruit', 'Fish', 'Films']) {
    await venue.play(
      { type: 'start-round', category, words: 1, realCards: true },
      { type: 'count-cards', cards: [1, 2, 3, 4], keys: [0, 0, 0, 0] },
    )
  }
  const panel = await venue.openPanel()
  const asks = (voter) => says(controls(panel), `Who does ${voter} think`)
  await asks('Amara')()
  await twice(panel, '3', asks('Ben'))
  await asks('Ben')()
  await panel.keyboard.press('1')
  await twice(panel, 'z', asks('Ben'))
  await asks('Amara')()
})
