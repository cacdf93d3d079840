import { INTERRUPTING } from '../../electron/client'
import { bigScreen, controls, expect, FOUR, logOf, step, test } from '../venue'

const start = (venue, game, players = FOUR, options = {}) =>
  venue.send('match.start', { game, players, options, ...INTERRUPTING })
const offerOn = (panel) => panel.getByRole('group', { name: 'New players' })
const button = (panel, name) => controls(panel).getByRole('button', { name })

test('it plays by itself on every screen, leaves the match alone, and ends at the start of play', async ({
  venue,
}) => {
  await start(venue, 'three-three')
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const before = await venue.view('match')
  await expect(offerOn(panel)).toContainText('Everybody is new to this game')
  await step(panel, '?')
  await expect(bigScreen(screen)).toContainText('1 of 7')

  await venue.pass(10_000)
  const late = await venue.openScreen()
  for (const page of [panel, screen, late]) {
    await expect(bigScreen(page)).toContainText('2 of 7')
    await expect(bigScreen(page)).toContainText('Are they over 60?')
    await expect(bigScreen(page)).toContainText('Walter')
    await expect(bigScreen(page)).not.toContainText('Amara')
  }
  late.unload()
  venue.pages.delete(late)

  await venue.pass(30_000)
  await expect(bigScreen(screen)).toContainText('Now it’s your turn')
  await expect(button(panel, /^Start playing/)).toContainText('Space')
  await step(panel)
  await expect(bigScreen(screen)).toContainText('Amara')
  await expect(offerOn(panel)).toBeHidden()
  expect(await venue.view('match')).toEqual(before)
})

test('the referee steps it by hand, and it shows no card of the table’s own deck', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'Our team', labels: ['Job'] })
  for (const letter of 'ABCDEFGHIJKL')
    await venue.send('card.save', { deckId, name: `Guest ${letter}`, facts: ['Baker'] })
  await venue.send('match.start', { game: 'luncheon', players: FOUR, deckId })
  await venue.play({ type: 'skip-turn' })
  const [panel, screen] = [await venue.openPanel(), await venue.openScreen()]
  const guests = bigScreen(screen).getByRole('article', { name: /^Guest/ })
  const isAt = async (words) => {
    await venue.pass(9000)
    expect(await bigScreen(screen).innerText()).toContain(words)
  }

  await step(panel, '?')
  await step(panel, 'p')
  await isAt('Paused at 1 of 6')
  await expect(bigScreen(screen)).toContainText('Imani')
  await expect(guests).toHaveCount(0)
  await expect(logOf(panel)).not.toContainText('Luncheoneer')
  await step(panel)
  await isAt('4 of the ten')
  await step(panel, 'ArrowLeft')
  await isAt('Paused at 1 of 6')
  await expect(bigScreen(screen)).not.toContainText('4 of the ten')
  await step(panel, 'p')
  await isAt('3 of 6')
  await step(panel, 'r')
  await expect(bigScreen(screen)).toContainText('1 of 6')

  await button(panel, /^Back to the game/).click()
  await expect(guests).toHaveCount(10)
  await expect(logOf(panel)).toContainText('Luncheoneer')
})

test('the offer names who is new to this game, and goes with the first move', async ({ venue }) => {
  const panel = await venue.openPanel()
  await start(venue, 'three-three', ['Amara', 'Ben'])
  await venue.play({ type: 'end-match' })
  await start(venue, 'three-three', ['Amara', 'Ben'])
  await expect(button(panel, /^Undo/)).toBeVisible()
  await expect(offerOn(panel)).toBeHidden()

  await start(venue, 'domino', ['Amara', 'Ben'])
  await expect(offerOn(panel)).toContainText('Everybody is new')

  await start(venue, 'three-three')
  await expect(offerOn(panel)).toContainText(/Chen\W* and \W*Dita\W* are new/)
  await step(panel, '1')
  await expect(offerOn(panel)).toBeHidden()
  await step(panel, 'z')
  await expect(button(panel, /^Redo/)).toBeEnabled()
})

test('the offer’s key works from the field in which Call Me starts', async ({ venue }) => {
  await venue.start()
  const panel = await venue.openPanel()
  const category = controls(panel).getByRole('combobox').first()
  await expect(category).toBeFocused()
  const suggested = await category.inputValue()
  await step(panel, '?')
  await expect(bigScreen(panel)).toContainText('How to play Call Me')
  await step(panel, 'Escape')
  await expect(category).toHaveValue(suggested)

  await category.fill('Who am I')
  await step(panel, '?')
  await expect(category).toHaveValue('Who am I?')
})

test('a team’s member is offered it, though they have no seat of their own', async ({ venue }) => {
  await start(venue, 'three-three', ['Amara', 'Ben', 'Chen'])
  await venue.play({ type: 'end-match' })
  const lineup = { leads: [], teams: [FOUR.slice(0, 2), FOUR.slice(2)] }
  await venue.send('groups.start', { game: 'three-three', lineup })
  const panel = await venue.openPanel()
  await button(panel, /^On with the game/).click()
  await expect(offerOn(panel)).toContainText(/^\W*Dita\W* is new/)
})
