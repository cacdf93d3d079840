import { goTo } from '../../pages'
import { bigScreen, controls, expect, logOf, test } from '../venue'

async function closeCall(venue, deck, options) {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await venue.startRound(deck, options)
  await venue.deal(deck.length)
  await expect(controls(panel)).toContainText('Who called first?')
  await panel.keyboard.press('c')
  await expect(bigScreen(screen)).toContainText('Close call!')
  await expect(controls(panel)).toContainText('Toss a coin')
  return { screen, panel }
}

test('a dealer in the challenge leaves the ruling to the next player who is not', async ({
  venue,
}) => {
  const { panel, screen } = await closeCall(venue, ['cube', 'safe', 'safe', 'cube'])
  await expect(controls(panel)).toContainText('Chen rules on it')
  await expect(bigScreen(screen)).toContainText('Chen rules on it')
  await panel.keyboard.press('1')
  await expect(logOf(panel)).toContainText('Amara wins 1 card from Ben, by a ruling')
})

test('a coin settles it, and the room sees who won the toss', async ({ venue }) => {
  const { panel, screen } = await closeCall(venue, ['cube', 'cube'])
  await panel.keyboard.press('t')
  await expect(bigScreen(screen)).toContainText(
    /(Ben|Chen) wins 1 card from (Ben|Chen), on the toss of a coin/,
  )
})

test('a replay counts 3, 2, 1 on the big screen, and history keeps how it was settled', async ({
  venue,
}) => {
  const { panel, screen } = await closeCall(venue, ['cube', 'cube'])
  await panel.keyboard.press('g')
  const call = screen.locator('[role=status] p').first()
  const calls = new Set()
  await venue.until(async () => calls.add(await call.innerText()).has('Go!'))
  expect([...calls]).toEqual(['3', '2', '1', 'Go!'])
  await panel.keyboard.press('3')
  await expect(logOf(panel)).toContainText('on the replay')

  await goTo(panel, 'History')
  await panel.getByRole('button', { name: 'Log' }).click()
  await expect(panel.getByRole('list', { name: 'Log' })).toContainText(
    'Chen wins 1 card from Ben, on the replay',
  )
})

test('a coin in a Dust Up asks which two it is between', async ({ venue }) => {
  const { panel } = await closeCall(venue, ['dust-up'])
  await panel.keyboard.press('t')
  await panel.keyboard.press('1')
  await expect(controls(panel)).toContainText('Amara and whom?')
  await panel.keyboard.press('4')
  await expect(logOf(panel)).toContainText(
    /(Amara|Dita) wins 1 card from Ben, on the toss of a coin/,
  )
})

test('with the house rule on, a wrong name loses', async ({ venue }) => {
  const { panel } = await closeCall(venue, ['cube', 'cube'], { wrongNameLoses: true })
  await panel.keyboard.press('w')
  await panel.keyboard.press('2')
  await expect(logOf(panel)).toContainText('Chen wins 1 card from Ben, for a wrong name')
})
