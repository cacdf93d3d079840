import { goTo } from '../../pages'
import { bigScreen, controls, expect, FOUR, step, test, typeLines } from '../venue'

const FOURTEEN = [...FOUR, ...'Eli Fatima Gus Hana Ivo Jun Kofi Lena Mateo Noor'.split(' ')]

const button = (page, name) => page.getByRole('button', { name })
const nextStep = (page) => page.getByRole('region', { name: 'Next step' })
const upNext = (page) => page.getByRole('region', { name: 'Up next' })

async function press(panel, ...keys) {
  for (const key of keys) await panel.keyboard.press(key)
}

async function startInTeams(panel, title) {
  await expect(button(panel, `Start: ${title}`).first()).toBeVisible()
  await step(panel, 'g')
  await expect(button(panel, 'Start with these teams')).toBeEnabled()
  await press(panel, 'Control+Enter')
  for (const name of FOURTEEN) await expect(bigScreen(panel)).toContainText(name)
  await step(panel)
  await expect(button(panel, 'On with the game')).toBeHidden()
  await step(panel)
  await expect(panel.getByRole('dialog')).toBeVisible()
  await step(panel)
}

test('the icebreaker runs fourteen people on one screen, from its template to their names', async ({
  venue,
}) => {
  const panel = await venue.openPanel()
  await goTo(panel, 'Plan')
  await button(panel, 'Icebreaker').click()
  await expect(nextStep(panel)).toContainText('27 min in all')
  await press(panel, 'Escape', 'l')
  await panel.getByLabel('Names').fill(FOURTEEN.join('\n'))
  await press(panel, 'Control+Enter')
  await expect(upNext(panel)).toContainText('Secret Friend')

  await press(panel, 'g')
  await expect(panel.getByRole('timer')).toBeVisible()
  await press(panel, 'Escape')

  await startInTeams(panel, 'Secret Friend')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await press(panel, '1', 'Space')
  await expect(controls(panel)).toContainText('answer?')
  await press(panel, 'a')
  await expect(controls(panel)).toContainText('Mark who goes')
  await press(panel, ...'234567890-=')
  await expect(controls(panel)).toContainText('Remove 11 cards')
  await step(panel)
  await expect(bigScreen(panel)).toContainText('Everyone wins!')

  await startInTeams(panel, 'Luncheon')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(10)
  await typeLines(panel, ['Wears glasses'])
  await press(panel, '1', '3', 'Control+Enter')
  await expect(bigScreen(panel)).toContainText('pick a person')
  await press(panel, ...'1234567890')
  await expect(controls(panel)).toContainText('The table guesses')
  await press(panel, 'r')

  await expect(button(panel, 'End the evening')).toBeVisible()
  await step(panel, 'g')
  await expect(bigScreen(panel)).toContainText('Thank you for playing')
  await press(panel, 'Escape')
  await expect(panel.getByText('The evening has ended')).toBeVisible()
  const { results } = await venue.send('result.page')
  const played = results.map(({ sides }) => sides.flatMap(({ players }) => players).length)
  expect(played).toEqual([14, 14])
})

test('tables lead on to a break, whose end is sounded unless the room is muted', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'The team', labels: [] })
  for (const name of FOUR) await venue.send('card.save', { deckId, name, facts: [] })
  await venue.send('order.add', { step: { kind: 'game', game: 'domino', split: 'tables' } })
  await venue.send('order.add', { step: { kind: 'break', minutes: 1 } })
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await button(panel, 'Everybody on the deck').click()
  await expect(upNext(panel)).not.toContainText('Check in')
  await press(panel, 'g')
  await expect(panel.getByLabel('Deck in play')).toHaveValue(deckId)
  await button(panel, 'Only seat them').click()
  await expect(upNext(panel)).toContainText('Now: Domino')
  await expect(bigScreen(screen)).toContainText('Find your table')

  const lines = FOUR.map((name, index) => ({ players: [name], place: index + 1 }))
  await venue.send('result.enter', { sheet: { game: 'Domino', decidedBy: 'places', lines } })
  await expect(bigScreen(screen)).toContainText('Up next')
  await expect(panel.locator('button.primary')).toHaveText([/Start: Break/])
  await step(panel, 'g')

  async function notesAtTheEnd() {
    await expect(screen.getByRole('timer')).toContainText('Time left')
    screen.heard()
    await venue.pass(2 * 60_000)
    await expect(screen.getByRole('timer')).toContainText('Time’s up')
    return screen.heard().length
  }
  await venue.set({ muted: true })
  await venue.send('order.extend-break', { minutes: 1 })
  await expect(screen.getByRole('timer')).toContainText(/(2:00|1:\d\d)/)
  expect(await notesAtTheEnd()).toBe(0)
  await venue.set({ muted: false })
  await venue.send('order.extend-break', { minutes: 1 })
  expect(await notesAtTheEnd()).toBeGreaterThan(0)
})

test('a deck’s people are checked in once each, and the end asks about a table with no result', async ({
  venue,
}) => {
  const { deckId } = await venue.send('deck.create', { name: 'Team', labels: ['Job'] })
  for (const name of ['Ana Souza', 'Ana Silva', 'Bo Berg']) {
    await venue.send('card.save', { deckId, name, facts: ['Falconer'] })
  }
  await venue.send('session.check-in', { name: 'Ana' })
  const panel = await venue.openPanel()
  const dialog = panel.getByRole('dialog')
  await goTo(panel, 'Plan')
  await press(panel, 'k')
  await press(panel, 'Control+Enter', 'Escape')
  await button(panel, 'Everybody on the deck').click()
  await expect(dialog).toContainText('Ana Souza')
  await button(dialog, 'No, two people').click()
  await expect(dialog).toContainText('Ana Silva')
  await button(dialog, 'Yes, one person').click()
  await expect(panel.getByText(/^3 here/)).toBeVisible()

  await venue.send('seating.draw', { round: 1, size: 3 })
  await button(panel, 'Start: Break').click()
  await press(panel, 'Escape')
  await button(upNext(panel), 'End the evening').click()
  await expect(button(dialog, 'Scores for Table 1')).toBeVisible()
  await button(dialog, 'End it anyway').click()
  await expect(bigScreen(panel)).toBeVisible()
  await expect(venue.send('session.check-in', { name: 'Cy' })).rejects.toThrow('has ended')
})

test('a step takes whoever is free, and asks before it takes anybody else', async ({ venue }) => {
  await venue.send('session.check-in-all', { names: FOUR })
  await venue.send('sitting.open', { game: 'Wingspan', players: ['Yan', 'Zed'] })
  for (const game of ['Skull', 'Hearts'])
    await venue.send('order.add', { step: { kind: 'game', game } })
  const games = async () => (await venue.view('tables')).tables.map(({ sitting }) => sitting?.game)
  const panel = await venue.openPanel()
  await expect(upNext(panel)).toContainText('With the 4 who are free')
  await press(panel, 'g')
  await button(panel, 'Mark it done').click()
  expect(await games()).toEqual(['Wingspan', 'Skull'])

  await press(panel, 'g')
  await button(panel, 'Let them play on').click()
  expect(await games()).toEqual(['Wingspan', 'Skull'])
  await press(panel, 'g')
  await button(panel, 'Interrupt it').click()
  await expect(upNext(panel)).toContainText('Now: Hearts')
  expect(await games()).toEqual(['Hearts', 'Hearts'])
})
