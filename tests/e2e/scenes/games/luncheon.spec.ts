import deck from '../../../../shared/decks/people.json' with { type: 'json' }
import { CROWD, LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { settle } from '../../inspect'
import { button, tap } from '../../phone-shell'
import { bigScreen, controls, expect, step, typeLines } from '../../venue'
import { test } from '../stage'
import { NARROW, onPhones, press, tour } from './tour'

const LONG_RULE = 'Would happily spend a whole wet weekend outdoors with a goat'

const cover = (panel) => panel.getByRole('dialog')
const ask = (...cards) => cards.map((card) => ({ type: 'ask', card }))
const WRONG = { type: 'judge', right: false }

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

/** The seven people with the most written about them, and then those with the longest names. */
function wordiestTen() {
  const { people } = deck
  const longest = (textOf) =>
    [...people.keys()].sort((a, b) => textOf(people[b]).length - textOf(people[a]).length)
  const wordiest = longest(({ facts }) => Object.values(facts).join('')).slice(0, 7)
  return [...new Set([...wordiest, ...longest(({ name }) => name)])].slice(0, 10)
}

test('Luncheon is legible for eleven, and with the wordiest people', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'luncheon')
  await start(11, { firstPlayer: 1, earlyGuess: true, threeGuesses: true })
  await look('choosing')
  await openCover(panel)
  await lookBehindCover(panel, 'empty')
  await press(panel, 'Enter')
  await expect(cover(panel).getByRole('group', { name: 'Rule ideas' })).toBeVisible()
  await lookBehindCover(panel, 'ideas')
  await press(panel, '2')
  await expect(cover(panel).getByRole('textbox')).not.toHaveValue('')
  await lookBehindCover(panel, 'taken')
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

  const guess = { type: 'word-guess', text: LONG_RULE.replace('goat', 'mule') }
  await venue.play(WRONG, ...ask(3, 5, 6, 7, 8, 9), guess, WRONG)
  await look('guessing')
  await venue.play(WRONG)
  await expect(bigScreen(panel)).toContainText(LONG_RULE)
  await look('revealed')

  const order = wordiestTen()
  await start(2, { order, fitsWording: true })
  await venue.play(
    { type: 'lock-in', rule: 'Tall', guests: order.slice(1) },
    ...ask(order[0], order[1]),
  )
  await measure('wordiest')
  await venue.play(...ask(...order.slice(2)), WRONG)
  await expect(bigScreen(panel)).toContainText('Amara wins!')
  await measure('wordiest-revealed')

  await start(2)
  await panel.setViewportSize(NARROW)
  await venue.play({ type: 'lock-in', rule: 'Tall', guests: [0] }, ...ask(0, 1))
  const oneColumn = bigScreen(panel).getByRole('heading', { name: 'Not invited' })
  await settle(panel)
  expect(await oneColumn.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0)
})

test('Luncheon fits a phone', async ({ venue }) => {
  const players = CROWD.slice(0, 2)
  const options = { fitsWording: true, earlyGuess: true, threeGuesses: true }
  const { phone, as, look } = await onPhones(venue, 'luncheon', players, players, options)
  await tap(phone, 'Set my secret rule')
  await look('rule')
  await tap(phone, 'Ideas')
  await look('ideas')
  await phone
    .getByRole('button', { name: /^(Their name|“)/ })
    .first()
    .tap()
  await expect(button(phone, 'Lock it in')).toBeVisible()
  await look('guests')
  await venue.play({ type: 'lock-in', rule: 'Owns a kite', guests: [0, 1] }, ...ask(0))
  await tap(phone, 'Look at your rule')
  await look('own-rule')
  await as(LONG, 'do they fit?')
  await look('asking')
  await tap(phone, 'Guess the rule now')
  await phone.getByLabel('Say the guess aloud, or type it').fill('Kites')
  await tap(phone, 'Show it to the table')
  await look('guessing')
  await as('Amara', 'Is that your rule?')
  await tap(phone, 'Right')
  await look('judging')
  await tap(phone, 'Answer “Right”')
  await as(LONG, 'win')
  await look('over')
})
