import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { nameLines, wrapped } from '@renderer/games/people/fitted/lines'
import { LINE, pageOn } from '@renderer/games/people/fitted/pages'
import { planBoard } from '@renderer/games/people/fitted/plan'

const measure = (text) => text.length / 2
const spaceOf = (width, height) => ({ width, height, plain: measure, bold: measure })
const words = (most) => fc.stringMatching(new RegExp(`^[a-z][a-z ]{0,${most - 2}}[a-z]$`))
const cardOf = (name, facts) => ({
  name,
  facts: Object.entries(facts).map(([label, text]) => ({ label, text })),
})
const labelsOn = ({ pages }) => pages.map((slots) => slots.map(({ label }) => label))

const AMONG_TWELVE = spaceOf(12, 10.6)
const STORY = 'Walked from Wolverhampton to Weymouth with two wet whippets'

test('every line of every fact gets its turn, and no page is larger than the card', async () => {
  const boards = fc.uniqueArray(words(24), { minLength: 1, maxLength: 8 }).chain((labels) => {
    const facts = Object.fromEntries(labels.map((label) => [label, words(60)]))
    const card = fc.tuple(words(40), fc.record(facts, { requiredKeys: [] }))
    return fc.array(card, { minLength: 1, maxLength: 6 })
  })
  const side = fc.integer({ min: 9, max: 30 })
  await fc.assert(
    fc.property(boards, side, side, (board, width, height) => {
      const cards = board.map(([name, facts]) => cardOf(name, facts))
      const plan = planBoard(cards, spaceOf(width, height))
      for (const { label, text } of cards.flatMap(({ facts }) => facts)) {
        const lines = wrapped(text, plan.textWidth, measure)
        const slots = plan.pages.flat().filter((slot) => slot.label === label)
        const shown = slots.flatMap(({ from, rows }) => lines.slice(from, from + rows))
        expect(shown.join('')).toBe(text)
        const widest = Math.max(...lines.map((line) => measure(line.trimEnd())))
        expect((plan.labelWidth + widest) * plan.scale).toBeLessThan(width + 0.01)
      }
      for (const slots of plan.pages) {
        const rows = slots.reduce(
          (sum, { rows, labelLines }) => sum + rows + (plan.labelWidth ? 0 : labelLines.length),
          0,
        )
        expect(plan.height + rows * LINE * plan.scale).toBeLessThan(height + 0.01)
      }
    }),
    { seed: 7, numRuns: 40 },
  )
})

test('short facts are shown all at once, and one long answer makes the whole board take turns', () => {
  const tom = cardOf('Tom', { Age: '31', Job: 'Cook', Trip: 'Rome', Feat: 'None' })
  const ana = cardOf('Ana', { Age: '44', Job: 'Vet', Trip: STORY, Feat: STORY })
  expect(labelsOn(planBoard([tom], AMONG_TWELVE))).toEqual([['Age', 'Job', 'Trip', 'Feat']])
  expect(labelsOn(planBoard([tom, ana], AMONG_TWELVE)).length).toBeGreaterThan(1)
})

test('labels keep the deck’s order, whatever the first card left blank', () => {
  const cards = [cardOf('Tom', { Job: 'Cook' }), cardOf('Ana', { Pet: 'Cat', Job: 'Vet' })]
  expect(labelsOn(planBoard(cards, AMONG_TWELVE))).toEqual([['Pet', 'Job']])
})

test('in a topped-up deck, each card has the labels of its own deck', () => {
  const [builtIn] = BUILT_IN_DECK.people
  const tom = cardOf('Tom', { Team: 'Sales', Job: 'Cook' })
  const { pages, builtInPages } = planBoard([tom, builtIn], AMONG_TWELVE)
  expect(labelsOn({ pages })).toEqual([['Team', 'Job']])
  expect(labelsOn({ pages: builtInPages }).flat().sort()).toEqual(
    builtIn.facts.map(({ label }) => label).sort(),
  )
})

test('a card never shows a page that it left all blank', () => {
  const pages = ['Age', 'Job', 'Trip'].map((label) => [{ label }])
  const turnsOf = (facts) => [0, 1, 2, 3].map((turn) => pageOn(cardOf('Tom', facts), pages, turn))
  expect(turnsOf({ Age: '31', Job: 'Cook', Trip: 'Rome' })).toEqual([0, 1, 2, 0])
  expect(turnsOf({ Age: '31', Trip: 'Rome' })).toEqual([0, 0, 2, 0])
  expect(turnsOf({ Job: 'Cook' })).toEqual([1, 1, 1, 1])
})

test('one chosen fact is shown on cards that are too small for facts', () => {
  const flat = spaceOf(9, 2.6)
  expect(planBoard([cardOf('Tom', { Job: STORY })], flat).pages).toEqual([])
  expect(planBoard([cardOf('Tom', { '': 'Cook' })], flat).pages).toHaveLength(1)
})

test('a card with no facts is mostly its portrait', () => {
  expect(planBoard([cardOf('Tom', {})], spaceOf(20, 12)).portrait).toBeGreaterThan(9)
})

test.each([
  [9, 'Priya Raghunathan'],
  [4, 'Priya R.'],
  [3, 'Priya'],
  [2, 'Pri…'],
])('in %s ems a long name reads %s', (width, shown) => {
  expect(nameLines('Priya Raghunathan', width, 1, measure)).toEqual([shown])
})
