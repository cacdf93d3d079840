import { expect, test } from 'vitest'
import { ANOTHER_GAME, FIRST_ANSWERS, withGame } from '@renderer/features/tournament/setup/answers'

const withDecks = (answers, decks) => ({ ...answers, venue: { ...answers.venue, decks } })

test('copies of one game are never counted as decks of another', () => {
  const azul = withDecks(withGame(withDecks(FIRST_ANSWERS, 2), 'Azul'), 5)
  expect(withGame(azul, 'dream').venue.decks).toBe(0)
  expect(withGame(azul, 'call-me').venue.decks).toBe(2)
  expect(withGame(withGame(azul, 'call-me'), 'Azul').venue.decks).toBe(5)
})

test('typing a title keeps the minutes and copies that were given before it', () => {
  const untitled = { ...withDecks(withGame(FIRST_ANSWERS, ANOTHER_GAME), 3), minutes: 45 }
  expect(withGame(untitled, 'Azul')).toMatchObject({ minutes: 45, venue: { decks: 3 } })
  expect(withGame(untitled, 'dream').minutes).toBeNull()
})
