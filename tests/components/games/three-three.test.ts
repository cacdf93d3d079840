import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

const SIX_TICKS = Array(6).fill(880)
const FANFARE = [523, 659, 784, 1047, 784, 1047]

test('3:3 is played to the end by keyboard, and played again', async ({ venue }) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, '3:3', FOUR)

  for (let point = 0; point < 16; point += 1) {
    await expect(controls(panel)).toContainText('Who shouted')
    await panel.keyboard.press(point < 10 ? '2' : '3')
    await expect(controls(panel)).toContainText('Who says yes?')
    for (const key of '135') await panel.keyboard.press(key)
    await expect(controls(panel)).toContainText('3 yes, 3 no')
    if (point === 15) screen.allowMotion()
    await step(panel)
    await expect(logOf(panel).getByText('Three and three').first()).toBeVisible()
    if (point === 15) break
    await expect(controls(panel)).toContainText('Lay out the next six')
    await step(panel)
  }

  await expect(bigScreen(screen)).toContainText('Ben wins!')
  expect(screen.heard().slice(-12)).toEqual([...SIX_TICKS, ...FANFARE])
  const stored = await inHistory(panel)
  await expect(stored).toContainText(/3:3 at .*, won by Ben/)
  await expect(stored.locator('td.total')).toHaveText(['10', '6', '0', '0'])

  await panel.keyboard.press('Escape')
  await panel.keyboard.press('a')
  await expect(bigScreen(screen)).toContainText('15 cards left')
})

test('the referee enlarges a card, shows one fact, withdraws a card and adjusts a score', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'three-three', 3)
  const cards = bigScreen(panel).getByRole('article')
  const first = await cards.first().getAttribute('aria-label')
  const press = async (...keys) => {
    for (const key of keys) await panel.keyboard.press(key)
  }

  await press('e', '1')
  const enlarged = bigScreen(panel).locator('.enlarged')
  await expect(enlarged).toContainText(first)
  await press('Escape')
  await expect(enlarged).toBeHidden()
  await expect(cards).toHaveCount(6)

  await press('f', '2')
  await expect(cards.first()).toContainText('Beekeeper')
  await expect(cards.first()).not.toContainText('Amsterdam')

  await press('w', '1')
  await expect(logOf(panel)).toContainText('swapped for a spare')
  await expect(panel.locator('body')).not.toContainText(first)
  await panel.reload()
  await expect(cards).toHaveCount(6)
  await expect(panel.locator('body')).not.toContainText(first)

  await press('j', '3')
  await panel.getByLabel('points, or minus').fill('-2')
  await press('Enter')
  await typeLines(panel, ['Peeked at a phone'])
  await expect(logOf(panel)).toContainText('Chen loses 2 points: Peeked at a phone')
  await expect(bigScreen(panel).getByRole('list', { name: 'Scores' })).toContainText('Chen−2')
  await press('z', 'z')
  await expect(cards.first()).toContainText(first)
})

test('a typed question goes ahead of a ruling, or the panel says that it is lost', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'three-three', 3)
  async function typeQuestion(text) {
    await venue.play({ type: 'ask', seat: 0 })
    await controls(panel).getByRole('button', { name: 'Type it up' }).click()
    await panel.getByLabel('The question').fill(text)
  }

  await typeQuestion('Do you swim?')
  await controls(panel).getByRole('button', { name: 'Check the split' }).click()
  await expect(logOf(panel)).toContainText('question is invalid')
  await expect(logOf(panel)).toContainText('Do you swim?')

  await typeQuestion('Do you sing?')
  await venue.play({ type: 'reject' })
  await expect(panel.getByText('The question was not entered')).toBeVisible()
})

test('a typed question is put on the big screen', async ({ venue }) => {
  const panel = await startInOrder(venue, 'three-three', 3)
  await venue.play({ type: 'ask', seat: 1 })
  await panel.keyboard.press('t')
  await typeLines(panel, ['Is your home in Europe?'])
  await expect(bigScreen(panel)).toContainText('“Is your home in Europe?” asks')
})

test('nothing names the card that is drawn until the light lands', async ({ venue }) => {
  const panel = await startInOrder(venue, 'three-three', 2)
  panel.allowMotion()
  const marks = [0, 1, 2].map((card) => ({ type: 'mark', card, yes: true }))
  await venue.play({ type: 'ask', seat: 0 }, ...marks, { type: 'check' })
  for (let hop = 0; hop < SIX_TICKS.length; hop += 1) {
    const text = await panel.locator('body').innerText()
    expect(text).toContain('keeps…')
    expect(text).not.toMatch(/Kept|keeps [A-Z]/)
    expect(text).toMatch(/Amara\s*0/)
    await venue.pass(200)
  }
  await expect(bigScreen(panel)).toContainText('Kept')
})

test('a phone keeps the winner until the last light lands', async ({ venue, phones }) => {
  const phone = await phones.join('Amara')
  await venue.send('match.start', { game: 'three-three', players: FOUR })
  async function split(...then) {
    const { board } = (await venue.view('match')).view.table
    const marks = board.slice(0, 3).map((card) => ({ type: 'mark', card, yes: true }))
    await venue.play({ type: 'ask', seat: 1 }, ...marks, { type: 'check' }, ...then)
  }
  for (let point = 1; point < 16; point += 1) await split({ type: 'lay-out' })
  phone.allowMotion()
  await split()
  expect(await phone.locator('body').innerText()).toContain('keeps…')
  await venue.pass(3000)
  await expect(phone.locator('body')).toContainText('Ben wins!')
})

test('the next six are laid out at once, though the light is still hopping', async ({ venue }) => {
  const panel = await startInOrder(venue, 'three-three', 2)
  panel.allowMotion()
  const marks = [0, 1, 2].map((card) => ({ type: 'mark', card, yes: true }))
  await venue.play({ type: 'ask', seat: 0 }, ...marks, { type: 'check' })
  await venue.pass(1000)
  expect(await bigScreen(panel).innerText()).toContain('keeps…')
  await venue.play({ type: 'lay-out' })
  expect(await bigScreen(panel).innerText()).toContain('Split them')
  await expect(bigScreen(panel).getByRole('article')).toHaveCount(6)
})
