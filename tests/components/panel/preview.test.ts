import { bigScreen, controls, expect, logOf, seatOf, step, test } from '../venue'

const DECK = ['cube', 'octahedron', 'tetrahedron']
const textIn = (part) => part.only().textContent
const landingOn = (page, name) => seatOf(page, name).locator('.landing').elements().length

test('a card is on the big screen and the controls before the panel’s copy and log', async ({
  venue,
}) => {
  await venue.startRound(DECK)
  await venue.deal()
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await step(panel)
  expect(textIn(bigScreen(screen))).toContain('1 card left')
  expect(landingOn(screen, 'Chen')).toBe(1)
  expect(textIn(controls(panel))).toContain('to Dita')
  expect(textIn(bigScreen(panel))).toContain('2 cards left')
  expect(textIn(logOf(panel))).not.toContain('octahedron')

  await venue.pass(50)
  expect(textIn(bigScreen(panel))).toContain('1 card left')
  expect(landingOn(panel, 'Chen')).toBe(1)
  expect(textIn(logOf(panel))).toContain('octahedron')
})

test('a card that is undone at once never reaches the panel’s copy', async ({ venue }) => {
  await venue.startRound(DECK)
  await venue.openScreen()
  const panel = await venue.openPanel()
  await venue.deal()
  await venue.send('match.undo')
  await venue.pass(100)
  expect(textIn(bigScreen(panel))).toContain('3 cards left')
})

test('on one display nothing waits', async ({ venue }) => {
  await venue.startRound(DECK)
  const panel = await venue.openPanel()
  await step(panel)
  expect(textIn(bigScreen(panel))).toContain('2 cards left')
  expect(textIn(logOf(panel))).toContain('cube')
})

const inTheMiddle = (page) =>
  page
    .locator('.seat.duel')
    .elements()
    .map((seat) => seat.getAttribute('aria-label'))
const inFlight = (page) => page.locator('.flight').elements().length

/** Ben and Chen have just been dealt a cube each, on a screen that moves. */
async function challenged(venue) {
  const screen = await venue.openScreen()
  screen.allowMotion()
  await venue.startRound(['cube', 'cube', 'octahedron'])
  await venue.deal(2)
  return screen
}

test('challengers come to the middle after the card shows, and stay while the prize flies', async ({
  venue,
}) => {
  const screen = await challenged(venue)
  expect(landingOn(screen, 'Chen')).toBe(1)
  expect(inTheMiddle(screen)).toEqual([])
  await venue.pass(150)
  expect(inTheMiddle(screen)).toEqual(['Ben', 'Chen'])

  await venue.play({ type: 'award', winner: 1 })
  expect([inTheMiddle(screen), inFlight(screen)]).toEqual([['Ben', 'Chen'], 1])
  await venue.pass(1200)
  expect([inTheMiddle(screen), inFlight(screen)]).toEqual([[], 0])
})

test('the next card finds everybody in their seat, and nothing in the air', async ({ venue }) => {
  const screen = await challenged(venue)
  await venue.pass(150)
  await venue.play({ type: 'award', winner: 1 })
  await venue.deal()
  expect([inTheMiddle(screen), inFlight(screen), landingOn(screen, 'Dita')]).toEqual([[], 0, 1])
})

test('an undo takes a prize out of the air', async ({ venue }) => {
  const screen = await challenged(venue)
  await venue.pass(150)
  await venue.play({ type: 'award', winner: 1 })
  await venue.send('match.undo', {})
  expect([inTheMiddle(screen), inFlight(screen)]).toEqual([['Ben', 'Chen'], 0])
})

test('nobody comes to the middle while the call is held back', async ({ venue }) => {
  await venue.set({ holdBackCall: true })
  const screen = await challenged(venue)
  await venue.pass(2000)
  expect(inTheMiddle(screen)).toEqual([])
  await venue.play({ type: 'call-challenge' })
  expect(inTheMiddle(screen)).toEqual(['Ben', 'Chen'])
})
