import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import {
  ANOTHER_GAME,
  FIRST_ANSWERS,
  withGame,
  withSuggestedRules,
} from '@renderer/features/tournament/setup/answers'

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

const choosing = (answers, game, listed) => withSuggestedRules(withGame(answers, game), listed)

test('the rule set follows the game, unless the host has chosen one', () => {
  const catan = choosing(FIRST_ANSWERS, 'Catan')
  expect(catan.rules).toEqual(PRESETS.catan)
  expect(choosing(catan, 'Azul').rules).toEqual(PRESETS['close-call'])
  const own = { ...catan, rules: PRESETS.pods, ownRules: true }
  expect(choosing(own, 'Chess').rules).toEqual(PRESETS.pods)
})

test('a game with competitions of its own has a copy at each table, until they are counted', () => {
  const copies = (...choice) => choosing(...choice).venue.decks
  expect(copies(FIRST_ANSWERS, 'Chess')).toBe(FIRST_ANSWERS.venue.tables)
  expect(copies(FIRST_ANSWERS, 'Azul')).toBe(1)
  expect(copies(FIRST_ANSWERS, 'Chess', { saved: true, copies: 1, spellings: [] })).toBe(1)
  expect(copies(withDecks(withGame(FIRST_ANSWERS, ANOTHER_GAME), 3), 'Chess')).toBe(3)
})
