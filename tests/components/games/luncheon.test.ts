import { bigScreen, controls, expect, FOUR, logOf, step, test, typeLines } from '../venue'
import { inHistory, startFromPicker, startInOrder } from './people'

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
  const panel = await startInOrder(venue, 'luncheon', 2, { fitsWording: true })
  await openCover(panel)
  await press(panel, 'Enter')
  const ideas = cover(panel).getByRole('group', { name: 'Rule ideas' }).getByRole('button')
  await expect(ideas).toHaveCount(6)
  const first = await ideas.first().innerText()
  await press(panel, 'i')
  await expect(ideas.first()).not.toHaveText(first)

  const rule = await ideas.nth(1).locator('.label').innerText()
  const offered = await ideas.nth(1).locator('.detail').innerText()
  const guests = offered.split(': ')[1].split(/, | and /)
  await press(panel, '2')
  await expect(cover(panel).getByRole('textbox')).toHaveValue(rule)
  await expect(cover(panel).getByRole('textbox')).not.toBeFocused()
  await press(panel, 'Control+Enter')
  await expect(bigScreen(panel)).toContainText(`${guests.length} of the ten fit`)
  await expect(panel.locator('body')).not.toContainText(rule)

  await press(panel, ...'1234567890')
  await expect(controls(panel)).toContainText('The table guesses')
  await expect(sortedAs(panel, 'Fits').getByRole('heading')).toHaveText(guests)
  await step(panel, 'x')
  await expect(bigScreen(panel)).toContainText('Amara wins!')
  await expect(bigScreen(panel)).toContainText(rule)
  await expect(await inHistory(panel)).toContainText('won by Amara')
})

test('the table guesses early, in words that the referee types', async ({ venue }) => {
  const panel = await startInOrder(venue, 'luncheon', 3, { earlyGuess: true })
  await venue.play({ type: 'lock-in', rule: 'Tall', guests: [0] }, ...ask(0, 1))
  await press(panel, 'g')
  await expect(controls(panel)).toContainText('Go back to asking')
  await press(panel, 't')
  await typeLines(panel, ['Wears a hat'])
  await expect(bigScreen(panel)).toContainText('Wears a hat')
  await expect(bigScreen(panel)).toContainText('Amara, is that your rule?')
})

test('an unfinished rule outlasts the cover, but not its Luncheoneer', async ({ venue }) => {
  const panel = await startInOrder(venue, 'luncheon', 2)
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
  const panel = await startInOrder(venue, 'luncheon', 2, { threeGuesses: true })
  await venue.play({ type: 'lock-in', rule: 'Tall', guests: [0] }, ...ask(...Array(10).keys()))
  await expect(controls(panel)).toContainText('The table guesses')
  await press(panel, 't')
  await expect(panel.getByLabel('The guess')).toBeFocused()
  await press(panel, 'Escape')
  await expect(panel.getByLabel('The guess')).toBeHidden()

  const wrong = logOf(panel).getByText('The guess is wrong')
  await panel.keyboard.slip('x')
  await expect(wrong).toBeVisible()
  await panel.keyboard.slip('x')
  await step(panel, 'r')
  await expect(logOf(panel)).toContainText('The guess is right')
  await expect(wrong).toHaveCount(1)
})

test('the rule stays under its cover for a moment, and the verdict comes after it', async ({
  venue,
}) => {
  const panel = await startInOrder(venue, 'luncheon', 2, { earlyGuess: true })
  await venue.play({ type: 'lock-in', rule: 'Owns a kite', guests: [0] }, { type: 'guess-early' })
  panel.allowMotion()
  await venue.play({ type: 'judge', right: false })
  await expect(bigScreen(panel)).toContainText('Amara’s rule was…')
  await expect(panel.locator('body')).not.toContainText('kite')
  await venue.pass(1700)
  await expect(bigScreen(panel)).toContainText('Owns a kite')
  await expect(panel.locator('body')).not.toContainText('wins!')
  await venue.pass(2800)
  await expect(bigScreen(panel)).toContainText('Amara wins!')
})
