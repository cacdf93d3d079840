import { bigScreen, controls, expect, step, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

const THREE = ['Amara', 'Ben', 'Chen']

const namesOn = (cards) => cards.elements().map((card) => card.getAttribute('aria-label'))

/** Holds Space behind the cover, plays the second card, and says whom it shows. */
async function playInSecret(panel, player) {
  await expect(controls(panel)).toContainText(`Pass to ${player}`)
  await step(panel)
  const hand = panel.getByRole('dialog').getByRole('article')
  await expect(panel.getByRole('dialog')).toContainText('Hold to reveal')
  await expect(hand).toHaveCount(0)
  await panel.keyboard.down('Space')
  await expect(hand).toHaveCount(5)
  const [, name] = namesOn(hand)
  await panel.keyboard.press('2')
  await expect(panel.getByRole('dialog')).toHaveCount(0)
  // Space is still down, and repeats.
  await panel.keyboard.down('Space')
  await panel.keyboard.up('Space')
  return name
}

test('Dream is played to the end by keyboard, and each Dream is stored', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Dream', THREE, async () => {
    await expect(panel.getByText('far better with phones or a private display')).toBeVisible()
    await panel.getByLabel('First Dreamer').selectOption({ label: 'Amara' })
    await panel.getByLabel('Play to').selectOption({ label: '3 points' })
  })

  const dreams = [
    { players: THREE, word: 'Brave', votesFor: ['Amara', 'Amara'], says: 'Everyone found it' },
    {
      players: ['Ben', 'Chen', 'Amara'],
      word: '',
      votesFor: ['Ben', 'Chen'],
      says: '1 voter found it',
    },
  ]
  for (const { players, word, votesFor, says } of dreams) {
    const [dreamer, ...others] = players
    const played = { [dreamer]: await playInSecret(panel, dreamer) }
    await expect(panel.getByLabel('The word')).toBeFocused()
    await typeLines(panel, [word])
    await expect(bigScreen(screen)).toContainText(word || 'You heard the word')
    await expect(bigScreen(screen).getByRole('article')).toHaveCount(0)
    for (const player of others) played[player] = await playInSecret(panel, player)

    const cards = bigScreen(screen).getByRole('article')
    await expect(cards).toHaveCount(3)
    const shown = namesOn(cards)
    await step(panel)
    for (const beat of ['One', 'Two', 'Three!'])
      await expect(screen.getByRole('timer')).toHaveText(beat)
    await expect(screen.getByRole('timer')).toBeHidden()
    for (const player of votesFor)
      await panel.keyboard.press(String(shown.indexOf(played[player]) + 1))
    await expect(controls(panel)).toContainText('Reveal and score')
    await step(panel)
    await expect(bigScreen(screen)).toContainText(`dreamt of ${played[dreamer]}. ${says}`)
    await step(panel)
  }

  await expect(bigScreen(screen)).toContainText('Chen wins!')
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/Dream at .*, won by Chen/)
  await expect(stored.locator('td.total')).toHaveText(['3', '2', '0'])
  await expect(stored).toContainText('Dream 2')
  await expect(stored).toContainText('found it, drew 1 vote')
})

test('fingers are entered in turn, a vote for one’s own card is caught, and an undo keeps them', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'dream', 8, { firstPlayer: 1 })
  const playCards = (...seats) =>
    venue.play(...seats.map((seat) => ({ type: 'play-card', seat, card: seat * 5 })))
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key)
  }
  await playCards(1)
  await typeLines(panel, ['Unsinkable'])
  await expect(bigScreen(panel)).toContainText('Unsinkable')
  await playCards(2, 3, 6, 0, 4, 5, 7)

  const shown = namesOn(bigScreen(panel).getByRole('article'))
  await press('r', 'o')
  const reminder = panel.getByRole('dialog').getByRole('article')
  await expect(reminder).toHaveCount(1)
  const chens = String(shown.indexOf(namesOn(reminder)[0]) + 1)
  await press('Escape', 'Space')
  await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
  await press('0', chens, chens)
  await expect(controls(panel)).toContainText(`${chens} · Dita`)
  await press(chens, chens, chens, chens, 'Shift+3', chens)
  await expect(controls(panel)).toContainText(`${chens} · Chen`)
  await step(panel)
  await expect(bigScreen(panel).getByRole('group', { name: 'Played by Chen' })).toContainText(
    '6 votes, chose own',
  )

  await press('z')
  await expect(controls(panel)).toContainText('✓ · Chen')
})

test('the rules of Dream are shown over its match', async ({ venue }) => {
  const panel = await startInOrder(venue, 'dream', 3)
  await step(panel, '?')
  await expect(bigScreen(panel)).toContainText('How to play Dream')
  await step(panel, 'n')
  await expect(bigScreen(panel)).toContainText('Dream rulings')
})

/** Amara dreams of card 0. Ben finds it, and Chen votes for Ben's. */
const UP_TO_THE_REVEAL = [
  { type: 'play-card', seat: 0, card: 0 },
  { type: 'say-word', word: 'Brave' },
  { type: 'play-card', seat: 1, card: 5 },
  { type: 'play-card', seat: 2, card: 10 },
  { type: 'fingers', seat: 1, card: 0 },
  { type: 'fingers', seat: 2, card: 5 },
]
const votesOn = (page) => bigScreen(page).getByRole('list', { name: 'Votes' }).getByRole('listitem')
const scoresOn = (page) => bigScreen(page).getByRole('list', { name: 'Scores' }).locator('b')

test('the votes land one by one, and nothing tells the answer before its beat', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'dream', 3, { target: 2 })
  await venue.play(...UP_TO_THE_REVEAL)
  panel.allowMotion()
  await venue.play({ type: 'reveal' })
  for (const [votes, ms] of [900, 550, 1500].entries()) {
    await expect(votesOn(panel)).toHaveCount(votes)
    await expect(scoresOn(panel)).toHaveText(['0', '0', '0'])
    await expect(panel.locator('.dreamt, .decoy, .working')).toHaveCount(0)
    expect(await panel.locator('body').innerText()).not.toMatch(/dreamt of \S|target is reached/)
    await venue.pass(ms)
  }
  await expect(bigScreen(panel)).toContainText('Amara dreamt of Noor')
  await venue.pass(2000)
  await expect(scoresOn(panel)).toHaveText(['1', '2', '0'])
  await expect(controls(panel)).toContainText('The target is reached')
})

test('the referee moves on in the middle of a reveal, and an undo does not tell it again', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'dream', 3)
  await venue.play(...UP_TO_THE_REVEAL)
  panel.allowMotion()
  await venue.play({ type: 'reveal' })
  await expect(bigScreen(panel)).toContainText('Here come the votes')
  await venue.play({ type: 'move-on' })
  await expect(bigScreen(panel)).toContainText('play a card in secret')
  await venue.send('match.undo')
  await expect(bigScreen(panel)).toContainText('Amara dreamt of Noor')
  await expect(votesOn(panel)).toHaveCount(2)
})
