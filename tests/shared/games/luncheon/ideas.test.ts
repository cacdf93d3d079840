import { expect, test } from 'vitest'
import { seedRandom } from '@shared/base/random'
import { luncheon } from '@shared/games/luncheon/game'
import { ruleIdeas } from '@shared/decks/rule-ideas'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { luckFrom } from '../people/random-match'
import { range, tableOf } from '../people/table'

const NAMES = ['Ann', 'Émile', 'Bo', 'Zoë', 'Otto', 'Priya', 'Ravi', 'Sam', 'Tess', 'Ulrich']

const tenWith = (label, texts) =>
  NAMES.map((name, card) => ({
    card,
    name,
    facts: texts[card] ? [{ label, text: texts[card] }] : [],
  }))
const guestsByRule = (people) =>
  Object.fromEntries(ruleIdeas(people, seedRandom(1)).map(({ rule, guests }) => [rule, guests]))

test('any ten of the deck give plenty of ideas, each different and legal to lock in', () => {
  const table = tableOf(luncheon, 2)
  for (const seed of range(0, 10)) {
    const people = luckFrom(seed)
      .some(BUILT_IN_DECK.people, 10)
      .map((person, card) => ({ ...person, card }))
    const ideas = ruleIdeas(people, seedRandom(seed))
    expect(ideas.length).toBeGreaterThan(30)
    expect(new Set(ideas.map(({ rule }) => rule)).size).toBe(ideas.length)
    for (const idea of ideas) expect(table.refusalOf({ type: 'lock-in', ...idea })).toBeNull()
  }
})

test.each([
  ['Their name starts with a letter from A to M', [0, 1, 2]],
  ['Their name starts with E', [1]],
  ['Their name ends in A, E, I, O or U', [1, 2, 3, 4, 5, 6]],
  ['Their name has a double letter', [0, 4, 8]],
  ['Their name has the letter E', [1, 3, 8]],
  ['Their name has 3 letters or fewer', [0, 2, 3, 7]],
])('names alone give ideas: %s', (rule, guests) => {
  expect(guestsByRule(tenWith('', []))[rule]).toEqual(guests)
})

test('a fact that is a number is compared as one, whatever its label', () => {
  const floors = ['9', '12', '100', '3', '25', '31', '8', '20', '7', '41']
  expect(guestsByRule(tenWith('Floor', floors))).toMatchObject({
    '“Floor” is 20 or more': [2, 4, 5, 7, 9],
    '“Floor” is under 10': [0, 3, 6, 8],
    '“Floor” is an even number': [1, 2, 6, 7],
  })
})

test('a shared fact is found in any case or script, and those without the fact stay out', () => {
  expect(guestsByRule(tenWith('Отдел', ['Склад', 'склад', 'Отдел кадров']))).toMatchObject({
    '“Отдел” is Склад': [0, 1],
    '“Отдел” is a single word': [0, 1],
    '“Отдел” starts with О': [2],
  })
})

test('no idea is too long to lock in', () => {
  const rules = Object.keys(guestsByRule(tenWith('x'.repeat(55), ['Red', 'Red', 'Blue'])))
  expect(rules.length).toBeGreaterThan(0)
  expect(rules.filter((rule) => rule.includes('xxx'))).toEqual([])
})

test('ten people who are all alike give no ideas', () => {
  const facts = [{ label: 'Floor', text: '3' }]
  expect(guestsByRule(range(0, 10).map((card) => ({ card, name: 'Sam', facts })))).toEqual({})
})

test('the order varies, so that a table cannot learn the first idea', () => {
  const firsts = range(0, 10).map((seed) => ruleIdeas(tenWith('', []), seedRandom(seed))[0].rule)
  expect(new Set(firsts).size).toBeGreaterThan(2)
})
