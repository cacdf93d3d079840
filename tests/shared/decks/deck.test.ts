import { describe, expect, test } from 'vitest'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { parsePortrait } from '@shared/decks/portrait'

const { people } = BUILT_IN_DECK
const pairs = people.flatMap((one, index) => people.slice(index + 1).map((other) => [one, other]))

const factOf = (person, label) => person.facts.find((fact) => fact.label === label).text
const ageOf = (person) => Number(factOf(person, 'Age'))
const decadeOf = (person) => Math.floor(ageOf(person) / 10)
const sharedFacts = (one, other) =>
  one.facts.filter(({ label, text }) => factOf(other, label) === text)
const overlap = (one, other) =>
  sharedFacts(one, other).length > 0 || decadeOf(one) === decadeOf(other)
const shareOfPairs = (holds) =>
  pairs.filter(([one, other]) => holds(one, other)).length / pairs.length
const namesOf = (some) => some.map((person) => person.name)

describe('the cards', () => {
  test('there are 108 people, each with a name of their own of at most 9 letters', () => {
    expect(people).toHaveLength(108)
    expect(new Set(namesOf(people)).size).toBe(108)
    for (const { name } of people) expect(name).toMatch(/^\p{Lu}\p{Ll}{1,8}$/u)
  })

  test('everyone has the same labels in the same order', () => {
    const labels = new Set(people.map(({ facts }) => facts.map(({ label }) => label).join(' ')))
    expect([...labels]).toEqual(['Age Job Home Film Music Food Hobby Quirk'])
  })

  test('a fact has at most 16 characters, and a quirk 20', () => {
    for (const { label, text } of people.flatMap((person) => person.facts)) {
      expect(text).toMatch(/^\S(.*\S)?$/)
      expect(text.length, text).toBeLessThanOrEqual(label === 'Quirk' ? 20 : 16)
    }
  })

  test('all are adults, and of every decade up to 90', () => {
    expect(Math.min(...people.map(ageOf))).toBe(18)
    expect(new Set(people.map(decadeOf))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9]))
  })
})

describe('things in common', () => {
  test('at least 28% of pairs have an identical fact', () => {
    const share = shareOfPairs((one, other) => sharedFacts(one, other).length > 0)
    expect(share).toBeGreaterThanOrEqual(0.28)
  })

  test('at least 35% of pairs have an identical fact or the same decade of age', () => {
    expect(shareOfPairs(overlap)).toBeGreaterThanOrEqual(0.35)
  })

  test('everyone overlaps with at least 30 others', () => {
    const matchesOf = (one) => people.filter((other) => other !== one && overlap(one, other))
    expect(namesOf(people.filter((one) => matchesOf(one).length < 30))).toEqual([])
  })

  test.each(['Home', 'Film', 'Music', 'Food', 'Hobby'])('nobody is alone in their %s', (label) => {
    const isAlone = (one) =>
      !people.some((other) => other !== one && factOf(other, label) === factOf(one, label))
    expect(namesOf(people.filter(isAlone))).toEqual([])
  })

  test('no two people share more than three facts', () => {
    expect(pairs.filter(([one, other]) => sharedFacts(one, other).length > 3).map(namesOf)).toEqual(
      [],
    )
  })
})

describe('the portraits', () => {
  test('any two differ in more than clothes and background', () => {
    const looks = people.map(({ portrait }) => {
      const { head, hair, skin, face, beard, glasses } = parsePortrait(portrait)
      return [head, hair, skin, face, beard, glasses].join()
    })
    expect(looks.filter((look, index) => looks.indexOf(look) !== index)).toEqual([])
  })

  test('nobody under 60 has wrinkles', () => {
    for (const person of people) {
      const { face } = parsePortrait(person.portrait)

      if (ageOf(person) < 60) expect(face, person.name).not.toBe('old')
    }
  })
})
