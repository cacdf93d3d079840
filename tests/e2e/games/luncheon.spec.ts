import { readFileSync } from 'node:fs'
import { audit } from '../audit'
import { LONG, settle } from '../inspect'
import { doublePress } from '../pacing'
import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startCrowded, startFromPicker } from './people'

const LONG_RULE = 'Would happily spend a whole wet weekend outdoors with a goat'

const cover = (panel) => panel.getByRole('dialog')
const sortedAs = (page, side) => bigScreen(page).getByRole('listitem', { name: side, exact: true })
const numbersOf = (page, side) => sortedAs(page, side).locator('.badge')
const ask = (...cards) => cards.map((card) => ({ type: 'ask', card }))

async function press(panel, ...keys) {
  for (const key of keys) await panel.keyboard.press(key)
}

async function openCover(panel, key = 'Space') {
  await step(panel, key)
  await expect(cover(panel)).toBeVisible()
  await step(panel)
  await expect(cover(panel).getByRole('article')).toHaveCount(10)
}

async function lookBehindCover(panel, name) {
  await settle(panel)
  await audit(panel, `luncheon-cover-${name}`)
  for (const button of await cover(panel).getByRole('button').all())
    await expect(button).toBeInViewport({ ratio: 0.99 })
}

test('Luncheon is played to the end by keyboard, with a slip, and played again', async ({
  venue,
}) => {
  const screen = await venue.openScreen()
  const panel = await venue.openPanel()
  await startFromPicker(panel, 'Luncheon', FOUR, () =>
    panel.getByRole('combobox', { name: 'Luncheoneer' }).selectOption({ label: 'Amara' }),
  )

  await openCover(panel)
  await typeLines(panel, ['Works <b>outdoors</b>'])
  await expect(cover(panel).getByRole('button', { name: 'Lock it in' })).toBeDisabled()
  await press(panel, '1', '3', '0', 'Control+Enter')
  await expect(bigScreen(screen)).toContainText('3 of the ten may come')
  await expect(bigScreen(screen)).toContainText('Ben, pick a person')

  await press(panel, '1', '2')
  await expect(numbersOf(screen, 'Invited')).toHaveText(['1'])
  await expect(numbersOf(screen, 'Not invited')).toHaveText(['2'])

  await openCover(panel, 'c')
  await expect(cover(panel)).toContainText('Works <b>outdoors</b>')
  await expect(screen.locator('body')).not.toContainText('outdoors')
  await press(panel, '2', 'Control+Enter')
  await expect(bigScreen(screen)).toContainText('4 of the ten may come')
  await expect(logOf(panel)).toContainText('A slip is corrected')
  await expect(cover(panel)).toBeHidden()

  await press(panel, ...'34567890')
  await expect(numbersOf(screen, 'Invited')).toHaveText(['1', '2', '3', '10'])
  await expect(controls(panel)).toContainText('The table guesses')
  await expect(panel.locator('body')).not.toContainText('outdoors')
  await press(panel, 'r')
  await expect(bigScreen(screen)).toContainText('Ben, Chen and Dita win!')
  await expect(bigScreen(screen)).toContainText('Works <b>outdoors</b>')

  const stored = await inHistory(panel)
  await expect(stored).toContainText('Luncheon at')
  for (const outcome of [/lost\s*Amara/, /won\s*Ben/, /won\s*Chen/, /won\s*Dita/])
    await expect(stored.getByRole('row').filter({ hasText: outcome })).toHaveCount(1)
  await press(panel, 'Escape', 'a')
  await expect(bigScreen(screen)).toContainText('Ben, think of a secret rule')
})

test('a stuck Luncheoneer takes an idea, which fills in its guests', async ({ venue }) => {
  const { panel, look } = await startCrowded(venue, 'luncheon', 2, { fitsWording: true })
  await venue.set({ theme: 'light' })
  await openCover(panel)
  await press(panel, 'Enter')
  const ideas = cover(panel).getByRole('group', { name: 'Rule ideas' }).getByRole('button')
  await expect(ideas).toHaveCount(6)
  const first = await ideas.first().textContent()
  await press(panel, 'i')
  await expect(ideas.first()).not.toHaveText(first)
  await lookBehindCover(panel, 'ideas')

  const rule = (await ideas.nth(1).locator('.label').textContent()).trim()
  const offered = await ideas.nth(1).locator('.detail').textContent()
  const guests = offered.split(': ')[1].split(/, | and /)
  await press(panel, '2')
  await expect(cover(panel).getByRole('textbox')).toHaveValue(rule)
  await expect(cover(panel).getByRole('textbox')).not.toBeFocused()
  await lookBehindCover(panel, 'taken')
  await press(panel, 'Control+Enter')
  await expect(bigScreen(panel)).toContainText(`${guests.length} of the ten fit`)
  await expect(panel.locator('body')).not.toContainText(rule)

  await press(panel, ...'1234567890')
  await expect(controls(panel)).toContainText('The table guesses')
  await expect(sortedAs(panel, 'Fits').getByRole('heading')).toHaveText(guests)
  await step(panel, 'x')
  await expect(bigScreen(panel)).toContainText('Amara wins!')
  await expect(bigScreen(panel)).toContainText(rule)
  await look('light')
  await expect(await inHistory(panel)).toContainText('won by Amara')
})

test('every phase of Luncheon is legible for eleven', async ({ venue }) => {
  test.slow()
  const switches = { firstPlayer: 1, earlyGuess: true, threeGuesses: true }
  const { panel, look } = await startCrowded(venue, 'luncheon', 11, switches)
  await look('choosing')
  await openCover(panel)
  await lookBehindCover(panel, 'empty')
  await venue.play({ type: 'lock-in', rule: LONG_RULE, guests: [0, 2, 4, 9] }, ...ask(0, 1, 2, 4))
  await look('asking')
  await openCover(panel, 'c')
  await lookBehindCover(panel, 'correct')
  await press(panel, '6', 'Control+Enter')
  await expect(cover(panel)).toBeHidden()

  await press(panel, 'g')
  await expect(controls(panel)).toContainText('Go back to asking')
  await press(panel, 't')
  await typeLines(panel, ['Has a job that would be a good deal harder on a very hot day'])
  await expect(bigScreen(panel)).toContainText(`${LONG}, is that your rule?`)
  await look('early')

  const wrong = { type: 'judge', right: false }
  const guess = { type: 'word-guess', text: LONG_RULE.replace('goat', 'mule') }
  await venue.play(wrong, ...ask(3, 5, 6, 7, 8, 9), guess, wrong)
  await look('guessing')
  await venue.play(wrong)
  await expect(bigScreen(panel)).toContainText(LONG_RULE)
  await look('revealed')
})

test('the wordiest people and the longest names fit, even in a group of one', async ({ venue }) => {
  const { people } = JSON.parse(readFileSync('shared/decks/people.json', 'utf8'))
  const longest = (textOf) =>
    [...people.keys()].sort((a, b) => textOf(people[b]).length - textOf(people[a]).length)
  const wordiest = longest(({ facts }) => Object.values(facts).join('')).slice(0, 7)
  const order = [...new Set([...wordiest, ...longest(({ name }) => name)])].slice(0, 10)
  const { look } = await startCrowded(venue, 'luncheon', 2, { order, fitsWording: true })
  await venue.play(
    { type: 'lock-in', rule: 'Tall', guests: order.slice(1) },
    ...ask(order[0], order[1]),
  )
  await look('wordiest')
})

test('an unfinished rule outlasts the cover, but not its Luncheoneer', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'luncheon', 2)
  await openCover(panel)
  await typeLines(panel, ['Works outdoors'])
  await press(panel, '1', '3', 'Escape')
  await expect(panel.getByLabel('Your rule')).toHaveCount(0)
  await openCover(panel)
  await expect(panel.getByLabel('Your rule')).toHaveValue('Works outdoors')
  await expect(cover(panel)).toContainText('2 of the ten may come')

  await press(panel, 'Escape', 'k')
  await expect(logOf(panel)).toContainText('is the Luncheoneer instead')
  await openCover(panel)
  await expect(panel.getByLabel('Your rule')).toHaveValue('')
})

test('Esc closes the guess’s field, and a double X costs one guess', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'luncheon', 2, { threeGuesses: true })
  await venue.play({ type: 'lock-in', rule: 'Tall', guests: [0] }, ...ask(...Array(10).keys()))
  await expect(controls(panel)).toContainText('The table guesses')
  await press(panel, 't')
  await expect(panel.getByLabel('The guess')).toBeFocused()
  await press(panel, 'Escape')
  await expect(panel.getByLabel('The guess')).toBeHidden()

  const wrong = logOf(panel).getByText('The guess is wrong')
  await doublePress(
    panel,
    () => panel.keyboard.slip('x'),
    () => expect(wrong).toBeVisible(),
  )
  await step(panel, 'r')
  await expect(logOf(panel)).toContainText('The guess is right')
  await expect(wrong).toHaveCount(1)
})

test('a group of one column keeps its heading beside the panel at 1024x768', async ({ venue }) => {
  const { panel } = await startCrowded(venue, 'luncheon', 2)
  await panel.setViewportSize({ width: 1024, height: 768 })
  await venue.play({ type: 'lock-in', rule: 'Tall', guests: [0] }, ...ask(0, 1))
  const heading = bigScreen(panel).getByRole('heading', { name: 'Not invited' })
  await expect.poll(() => heading.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0)
})
