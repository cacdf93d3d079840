import { expect, test } from 'vitest'
import { findGame } from '@shared/games/registry'
import { cardsNeeded, gamesFilledBy } from '@shared/decks/deck-size'

test.each([
  { people: 0, cards: 15, why: 'the fewest that it seats' },
  { people: 8, cards: 40, why: 'a hand each' },
  { people: 14, cards: 20, why: 'a hand for each of four teams' },
])('Bachelor for $people needs $cards cards: $why', ({ people, cards }) => {
  expect(cardsNeeded(findGame('bachelor'), people)).toBe(cards)
})

test('a deck of 24 is large enough for Dream in teams, but not for eight hands', () => {
  const filled = (people) => gamesFilledBy(24, people).map(({ id }) => id)
  expect(filled(14)).toContain('dream')
  expect(filled(8)).not.toContain('dream')
})
