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

/** Runs in the page. Where each card's portrait and first label are, and the words that it shows. */
function facesOf(cards) {
  return cards.map((card) => {
    const { x, y } = card.getBoundingClientRect()
    const shown = (tag) => [...card.querySelectorAll(tag)].filter((part) => part.checkVisibility())
    const layout = [...shown('img'), ...shown('dt').slice(0, 1)].map((part) => {
      const box = part.getBoundingClientRect()
      return [(box.x - x).toFixed(0), (box.y - y).toFixed(0), getComputedStyle(part).fontSize]
    })
    const [labels, facts] = ['dt', 'dd'].map((tag) => shown(tag).map((part) => part.textContent))
    return { layout, labels, facts }
  })
}

/** At every turn the cards with facts are laid out alike and show some. Every label has a turn. */
async function expectOneLayout(screen, labels) {
  const cards = bigScreen(screen).locator('article:has(dd:visible)')
  const turns = await cards.evaluateAll((all) =>
    Math.max(...all.map((card) => card.querySelectorAll('.dots i').length)),
  )
  expect(turns).toBeGreaterThan(1)
  await screen.clock.pauseAt((await screen.evaluate(() => Date.now())) + 2000)
  const portraits = await bigScreen(screen)
    .locator('article img')
    .evaluateAll((all) => all.map(({ clientWidth }) => clientWidth))
  expect(portraits).toEqual(Array(12).fill(portraits[0]))
  const seen = []
  for (let tick = 0; tick < 2 * turns; tick += 1) {
    const faces = await cards.evaluateAll(facesOf)
    expect(faces.length).toBeGreaterThan(10)
    for (const face of faces) {
      expect(face.layout).toEqual(faces[0].layout)
      expect(face.facts.join('')).toMatch(/[^–]/)
      seen.push(...face.labels)
    }
    await screen.clock.fastForward(FACT_MS)
  }
  await screen.clock.resume()
  expect(seen).toEqual(expect.arrayContaining(labels))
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
