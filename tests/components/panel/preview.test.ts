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
