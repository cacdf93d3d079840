import { inspect, LONG } from '../inspect'
import { bigScreen, controls, expect, FOUR, test, typeLines } from '../venue'

const NAMES = [
  'Ana Silva',
  'Ben Okafor',
  'Priya Raghunathan',
  'Tom',
  'Marie-Claire Dubois',
  '李小龙',
]
const ANSWERS = [
  ['Finance', 'Customer support', 'Design'],
  ['3', '12', ''],
  ['Yes', 'No'],
  ['Paper round', 'Picking strawberries on my uncle’s farm', '', 'Lifeguard'],
  ['Ramen', '', 'Anything with cheese on it'],
]

const TEAM = {
  labels: ['Team', 'Years here', 'Morning person?', 'First job', 'Favourite food'],
  card: (number) => ({
    name: NAMES[number % NAMES.length],
    facts: ANSWERS.map((answers) => (number === 3 ? '' : answers[number % answers.length])),
  }),
}

const WORDY = {
  labels: Array.from('ABCDEFGH', (letter) => `Most memorable weekend ${letter}`),
  card: (number) => ({
    name: [LONG, 'Maria de los Ángeles Fernández-Villaverde', 'محمد بن عبد الرحمن'][number % 3],
    facts: Array.from({ length: 8 }, (_, fact) =>
      fact % 4 === 3 ? LONG + LONG : 'Walked from Wolverhampton to Weymouth with two wet whippets',
    ),
  }),
}

const GAMES = 'three-three secret-friend bachelor luncheon codemaster dream domino chainlink'

async function addDeck(venue, { labels, card }, size) {
  const { deckId } = await venue.send('deck.create', { name: 'Our team', labels })
  for (let number = 0; number < size; number += 1) {
    await venue.send('card.save', { deckId, ...card(number) })
  }
  return deckId
}

test('a deck is chosen at set-up, which says what it is enough for and words Bachelor gently', async ({
  venue,
}) => {
  await addDeck(venue, TEAM, 12)
  const panel = await venue.openPanel()
  await typeLines(panel, FOUR)
  await panel.getByRole('radio', { name: 'Bachelor' }).check()
  const friendship = panel.getByLabel('Friendship wording')
  await expect(friendship).not.toBeChecked()
  await panel.getByLabel('Deck in play').selectOption({ index: 1 })
  await expect(friendship).toBeChecked()
  await expect(panel.getByText('Bachelor needs 20 cards')).toHaveText(
    /8 built-in people top it up. With 4 players it is large enough for Secret Friend, Luncheon and Codemaster/,
  )
  if (process.env.SCREENSHOTS) await panel.screenshot({ path: 'test-results/look/own-set-up.png' })

  await panel.keyboard.press('Control+Enter')
  await expect(bigScreen(panel)).toContainText('you are the Newcomer')
  await controls(panel).getByRole('button', { name: 'How to play' }).click()
  await expect(bigScreen(panel)).toContainText('How to play New in Town')
})

for (const [kind, deck] of Object.entries({ team: TEAM, wordy: WORDY })) {
  test(`the cards of a ${kind} deck are legible beside built-in ones`, async ({ venue }) => {
    test.slow()
    const deckId = await addDeck(venue, deck, 9)
    const screen = await venue.openScreen()
    const games = process.env.SCREENSHOTS ? GAMES.split(' ') : ['three-three']
    for (const game of games) {
      await venue.send('match.start', { game, players: FOUR, deckId, options: { firstPlayer: 0 } })
      await inspect(screen, `own-${kind}-${game}`, { panel: false })
    }

    await venue.send('match.start', { game: 'codemaster', players: FOUR, deckId })
    await venue.play(
      { type: 'confirm-teams' },
      { type: 'choose-spy', card: 0 },
      { type: 'give-clue', word: 'wet' },
      { type: 'guess', card: 1 },
    )
    await inspect(screen, `own-${kind}-wrong-guess`, { panel: false })

    await venue.send('match.start', { game: 'luncheon', players: FOUR, deckId })
    await venue.send('table.spotlight', { question: { show: 'fact', label: deck.labels[0] } })
    await expect(bigScreen(screen).getByText(deck.labels[0], { exact: true })).toBeVisible()
    await expect(bigScreen(screen).getByRole('article').last()).toContainText('–')
    await inspect(screen, `own-${kind}-one-fact`, { panel: false })
  })
}
