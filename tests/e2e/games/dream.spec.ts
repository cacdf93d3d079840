import { audit } from '../audit'
import { inspect, LONG } from '../inspect'
import { bigScreen, controls, expect, step, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const THREE = ['Amara', 'Ben', 'Chen']

const namesOn = (cards) => cards.evaluateAll((all) => all.map((card) => card.ariaLabel))

/** Watches from inside the page, since a beat can come and go between two looks from outside. */
const countOn = (screen) =>
  screen.evaluate(
    () =>
      new Promise((resolve) => {
        const beats = new Set()
        new MutationObserver(() => {
          const beat = document.querySelector('[role="timer"]')?.textContent
          if (beat) beats.add(beat)
          else if (beats.size > 0) resolve([...beats])
        }).observe(document.body, { childList: true, subtree: true })
      }),
  )

/** Holds Space behind the cover, plays the second card, and says whom it shows. */
async function playInSecret(panel, player) {
  await expect(controls(panel)).toContainText(`Pass to ${player}`)
  await step(panel)
  const hand = panel.getByRole('dialog').getByRole('article')
  await expect(panel.getByRole('dialog')).toContainText('Hold to reveal')
  await expect(hand).toHaveCount(0)
  await panel.keyboard.down('Space')
  await expect(hand).toHaveCount(5)
  const [, name] = await namesOn(hand)
  await panel.keyboard.press('2')
  await expect(panel.getByRole('dialog')).toHaveCount(0)
  // Space is still down, and repeats.
  await panel.keyboard.down('Space')
  await panel.keyboard.up('Space')
  return name
}

test('Dream is played to the end by keyboard, and each Dream is stored', async ({ venue }) => {
  test.slow()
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
    const shown = await namesOn(cards)
    const [beats] = await Promise.all([countOn(screen), step(panel)])
    expect(beats).toEqual(['One', 'Two', 'Three!'])
    for (const player of votesFor)
      await panel.keyboard.press(String(shown.indexOf(played[player]) + 1))
    await expect(controls(panel)).toContainText('Reveal and score')
    await step(panel)
    await expect(bigScreen(screen)).toContainText(`dreamt of ${played[dreamer]}. ${says}`)
    if (word) await inspect(screen, 'dream-three-revealed', { panel: false })
    await step(panel)
  }

  await expect(bigScreen(screen)).toContainText('Chen wins!')
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/Dream at .*, won by Chen/)
  await expect(stored.locator('td.total')).toHaveText(['3', '2', '0'])
  await expect(stored).toContainText('Dream 2')
  await expect(stored).toContainText('found it, drew 1 vote')
})

test('every phase of Dream is legible for eight', async ({ venue }) => {
  test.slow()
  const { panel, look } = await startCrowded(venue, 'dream', 8, { firstPlayer: 1, target: 3 })
  const playCards = (...seats) =>
    venue.play(...seats.map((seat) => ({ type: 'play-card', seat, card: seat * 5 })))
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key)
  }
  const workingOf = (name) => bigScreen(panel).getByRole('group', { name: `Played by ${name}` })

  await look('dreaming')
  await playCards(1)
  await look('telling')
  await typeLines(panel, ['Unsinkable'])
  await expect(bigScreen(panel)).toContainText('Unsinkable')
  await playCards(2, 3, 6)
  await look('playing')
  await playCards(0, 4, 5, 7)
  await look('shown')

  const shown = await namesOn(bigScreen(panel).getByRole('article'))
  await press('r', 'o')
  const reminder = panel.getByRole('dialog').getByRole('article')
  await expect(reminder).toHaveCount(1)
  await audit(panel, 'dream-cover')
  const chens = String(shown.indexOf((await namesOn(reminder))[0]) + 1)
  await press('Escape')
  await step(panel)
  await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
  await press('0', chens, chens)
  await expect(controls(panel)).toContainText(`${chens} · Dita`)
  await look('fingers')
  await press(chens, chens, chens, chens, 'Shift+3', chens)
  await expect(controls(panel)).toContainText(`${chens} · Chen`)
  await step(panel)
  await expect(workingOf('Chen')).toContainText('6 votes, chose own card')
  await look('revealed')

  await press('z')
  await expect(controls(panel)).toContainText('✓ · Chen')
  await venue.set({ theme: 'light' })
  await venue.play(
    ...[0, 2, 3, 4, 5, 6, 7].map((seat) => ({ type: 'fingers', seat, card: seat < 4 ? 5 : 10 })),
    { type: 'reveal' },
  )
  await expect(workingOf(LONG)).toContainText('+3Dreamer: 3 votes')
  await look('revealed-light')
  await venue.play({ type: 'move-on' })
  await look('over')
  await press('?')
  await expect(bigScreen(panel)).toContainText('How to play Dream')
  await inspect(panel, 'dream-how-to-play', { panel: true })
  await press('n')
  await expect(bigScreen(panel)).toContainText('Dream rulings')
  await inspect(panel, 'dream-rulings', { panel: true })
})
