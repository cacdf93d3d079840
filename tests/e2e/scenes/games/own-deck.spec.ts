import { INTERRUPTING } from '../../../electron/page-end'
import { LONG } from '../../../fixtures/people'
import { inspect, settle } from '../../inspect'
import { bigScreen, expect, FOUR } from '../../venue'
import { test } from '../stage'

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

const FACT_MS = 3500
const GAMES = 'three-three secret-friend bachelor luncheon codemaster dream domino chainlink'

async function addDeck(venue, { labels, card }, size) {
  const { deckId } = await venue.send('deck.create', { name: 'Our team', labels })
  for (let number = 0; number < size; number += 1) {
    await venue.send('card.save', { deckId, ...card(number) })
  }
  return deckId
}

/** Runs in the page. Where a card's parts are, how large, and which labels it shows. */
function layoutsOf(cards) {
  return cards.map((card) => {
    const { x, y } = card.getBoundingClientRect()
    const parts = [...card.querySelectorAll('img, dt, dd')].filter((part) => part.checkVisibility())
    return JSON.stringify([
      getComputedStyle(card.querySelector('h3 span')).fontSize,
      ...parts.map((part) => {
        const box = part.getBoundingClientRect()
        const place = [box.x - x, box.y - y, box.height].map((length) => length.toFixed(0))
        return [place, getComputedStyle(part).fontSize, part.matches('dt') && part.textContent]
      }),
    ])
  })
}

/** Every card is laid out alike at every turn, and each of the deck's labels has one. */
async function expectOneLayout(screen, labels) {
  const cards = bigScreen(screen).getByRole('article')
  const turns = await cards.first().locator('.dots i').count()
  expect(turns).toBeGreaterThan(1)
  await screen.clock.pauseAt((await screen.evaluate(() => Date.now())) + 2000)
  const seen = []
  for (let tick = 0; tick < 2 * turns; tick += 1) {
    const layouts = await cards.evaluateAll(layoutsOf)
    expect(layouts).toEqual(Array(12).fill(layouts[0]))
    seen.push(layouts[0])
    await screen.clock.fastForward(FACT_MS)
  }
  await screen.clock.resume()
  expect(labels.filter((label) => !seen.join().includes(label))).toEqual([])
}

for (const [kind, deck] of Object.entries({ team: TEAM, wordy: WORDY })) {
  test(`the cards of a ${kind} deck are legible, and laid out as built-in ones beside them are`, async ({
    venue,
  }) => {
    const deckId = await addDeck(venue, deck, 9)
    const screen = await venue.openScreen()
    const games = process.env.SCREENSHOTS ? GAMES.split(' ') : ['three-three']
    for (const game of games) {
      await venue.send('match.start', {
        ...INTERRUPTING,
        game,
        players: FOUR,
        deckId,
        options: { firstPlayer: 0 },
      })
      await expect(bigScreen(screen).locator('.people-scene')).toBeVisible()
      await inspect(screen, `own-${kind}-${game}`, { panel: false })
    }

    await venue.send('match.start', { ...INTERRUPTING, game: 'codemaster', players: FOUR, deckId })
    await venue.play({ type: 'confirm-teams' }, { type: 'choose-spy', card: 0 })
    await settle(screen)
    await expectOneLayout(screen, deck.labels)
    await venue.play({ type: 'give-clue', word: 'wet' }, { type: 'guess', card: 1 })
    await expect(bigScreen(screen).getByRole('region', { name: 'Team Sun' })).toBeVisible()
    await inspect(screen, `own-${kind}-wrong-guess`, { panel: false })

    await venue.send('match.start', { ...INTERRUPTING, game: 'luncheon', players: FOUR, deckId })
    await venue.send('table.spotlight', { question: { show: 'fact', label: deck.labels[0] } })
    await expect(bigScreen(screen).locator('header')).toContainText(deck.labels[0])
    await expect(bigScreen(screen).getByRole('article').last()).toContainText('–')
    await inspect(screen, `own-${kind}-one-fact`, { panel: false })
  })
}
