import { CROWD, IN_ORDER, LONG, nameOn } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect, turnPagesUntil } from '../../inspect'
import { tap } from '../../phone-shell'
import { bigScreen, controls, expect, logOf } from '../../venue'
import { test } from '../stage'
import { LAPTOP, onPhones, press, tour } from './tour'

const tilesOf = (page) =>
  bigScreen(page).getByRole('list', { name: 'The grid' }).getByRole('article')
const partOf = (page, name) => bigScreen(page).getByRole('region', { name })
const SKIP = { type: 'skip-turn' }

// With six players and the deck in order, card 30 starts the grid and 31 to 39 are drawn.
const linkAt = (card, link, side?) => [
  { type: 'choose-anchor', card },
  { type: 'lay', slot: 0, side },
  { type: 'accept', link },
]
const playedOn = (turn) => (turn < 30 ? (turn % 6) * 5 + Math.floor(turn / 6) : turn + 1)

test('Domino is legible for six, with a full grid and with closed hands', async ({ venue }) => {
  const { panel, start, look } = await tour(venue, 'domino')
  async function pressFor(key, shows) {
    await panel.keyboard.press(key)
    await expect(controls(panel)).toContainText(shows)
  }
  await start(6)
  await look('start')

  // Rows of seven, each card beside the one before it or under the start of the row above.
  const grid = [30]
  async function growTo(size) {
    while (grid.length < size) {
      const turn = grid.length - 1
      const link =
        turn % 5 ? `Link ${turn}` : `Both would rather be outdoors than at any party, ${turn}`
      const newRow = grid.length % 7 === 0
      await venue.play(...linkAt(grid.at(newRow ? -7 : -1), link, newRow ? 'down' : 'right'))
      grid.push(playedOn(turn))
    }
  }

  await growTo(14)
  await expect(logOf(panel)).toContainText('Link 12')
  await pressFor('1', 'Or type a second digit')
  await pressFor('4', 'Lay a card first')
  await expect(partOf(panel, 'The anchor')).toContainText('14')
  await look('anchor')
  await expect(bigScreen(panel).getByRole('list', { name: 'Free cells' })).toHaveText('DR')
  for (const key of '13') await panel.keyboard.press(key)
  await expect(tilesOf(panel)).toHaveCount(16)
  await look('laying')
  await pressFor('Space', 'What links')
  await look('link')
  await venue.play({ type: 'reject' })

  await growTo(34)
  await look('full')
  await growTo(35)
  await expect(bigScreen(panel)).toContainText('Dita wins!')
  await look('over')

  await start(2)
  await venue.play(
    { type: 'choose-anchor', card: 10 },
    ...[0, 1, 2, 3].map((slot) => ({ type: 'lay', slot })),
  )
  await expect(tilesOf(panel)).toHaveCount(5)
  await inspect(panel, 'domino-laid', { panel: true })

  await start(6, { closedHands: true })
  await look('closed')
  await press(panel, 's')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await audit(panel, 'domino-cover')
  await panel.keyboard.up('Space')
  await press(panel, 'Escape')
  await venue.play({ type: 'choose-anchor', card: 30 }, { type: 'lay', slot: 0 })
  await look('closed-laying')
})

test('Domino is legible for two, with a long hand and a long line @release', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'domino')
  await start(2)
  await venue.play(
    ...Array(9)
      .fill([{ type: 'pass' }, SKIP])
      .flat(),
    { type: 'choose-anchor', card: 10 },
  )
  await expect(partOf(panel, 'The hand')).toContainText('1 to 6 of 14')
  await look('long-hand')
  await turnPagesUntil(panel, async () =>
    expect(await partOf(panel, 'The hand').innerText()).toMatch(/9 to 14 of 14/i),
  )
  const line = [10, 0, 1, 2, 3, 4, 11, 12, 13, 14, 15, 16, 17]
  await venue.play(...line.flatMap((card) => [...linkAt(card, 'Jazz', 'down'), SKIP]))
  await measure('long-line')
  await expect(partOf(panel, 'Used links').getByText('Jazz').first()).toBeInViewport()
  await venue.play({ type: 'pass' })
  await expect(bigScreen(panel)).toContainText('everyone passed')
})

test('a turn of Domino fits a phone', async ({ venue }) => {
  const panel = await venue.openPanel()
  const { phone, as, look } = await onPhones(venue, 'domino', CROWD.slice(0, 3), ['Amara', LONG], {
    closedHands: true,
  })
  await tap(phone, nameOn(2))
  await expect(phone.getByRole('columnheader')).toHaveCount(2)
  await look('turn')
  await venue.play(
    { type: 'choose-anchor', card: 15 },
    ...[0, 1, 2].map((slot) => ({ type: 'lay', slot })),
  )
  await phone.getByRole('button', { name: 'Move it' }).first().tap()
  await look('link')
  await phone.getByLabel('Say it aloud').fill('Jazz')
  await tap(phone, 'Send the link')
  await expect(controls(panel)).toContainText('“Jazz”')
  await inspect(panel, 'domino-phones-judging', { panel: true, sizes: [LAPTOP] })
  await as(LONG, 'Amara')
  await expect(phone.getByText('They say “Jazz”')).toBeVisible()
  await look('waiting')
  await venue.play({ type: 'accept', link: 'Jazz' }, { type: 'pass' }, { type: 'pass' })
  await expect(phone.getByRole('group', { name: 'Your hand' }).getByRole('button')).toHaveCount(6)
  await look('six-cards')
})

test('a full Domino grid fits a phone, and a watcher’s too', async ({ venue }) => {
  const players = [LONG, 'Ben', 'Chen', 'Dita', 'Eli', 'Amara']
  const { phone, as, look } = await onPhones(venue, 'domino', players, ['Amara', 'Wanda'])
  // Two cards a turn beside the one laid last, which makes a straggling grid.
  const hands = players.map((_, seat) => IN_ORDER.order.slice(5 * seat, 5 * seat + 5))
  const pile = IN_ORDER.order.slice(31, 40)
  for (let turn = 0, anchor = 30; turn < 16; turn += 1) {
    const sides = turn % 2 ? ['right', 'down'] : ['left', 'right']
    await venue.play(
      { type: 'choose-anchor', card: anchor },
      ...sides.map((side, slot) => ({ type: 'lay', slot, side })),
      { type: 'accept', link: `Link ${turn}` },
    )
    anchor = hands[turn % 6].splice(0, 2)[1]
    hands[turn % 6].push(...pile.splice(0, 2))
  }

  await expect(phone.getByRole('group', { name: 'On the table' }).getByRole('button')).toHaveCount(
    33,
  )
  await look('crowded')
  await as('Wanda', 'Eli')
  await tap(phone, 'Grid')
  await look('grid')
})
