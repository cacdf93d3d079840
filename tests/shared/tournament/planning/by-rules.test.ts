import { expect, test } from 'vitest'
import { suggestedRules } from '@shared/library/suggested-rules'
import { PRESETS } from '@shared/ranking/presets'
import { recommend, recommendWithin } from '@shared/tournament/planning/recommend'
import { heats, roundRobin, single, social, swiss } from '../event'
import { occasion, steady } from './occasions'

test.each([
  ['Catan', 'catan'],
  ['die siedler von catan', 'catan'],
  ['Carcassonne', 'carcassonne'],
  ['CHESS', 'chess'],
  ['MTG', 'card-game'],
  ['Magic: The Gathering', 'card-game'],
  ['Pokemon', 'card-game'],
  ['Lorcana', 'card-game'],
  ['Yugioh', 'card-game'],
  ['Star Wars Unlimited', 'card-game'],
  ['EDH', 'pods'],
  ['Magic Maze', 'close-call'],
  ['Azul', 'close-call'],
  ['call-me', 'close-call'],
])('%s suggests %s', (title, id) => {
  expect(suggestedRules(title)).toBe(PRESETS[id])
})

test('a game that the venue has renamed is known by its old spelling', () => {
  expect(suggestedRules('Schach', ['Chess'])).toBe(PRESETS.chess)
})

const catan = (entrants) =>
  occasion({ entrants, range: { min: 3, max: 4 }, rules: PRESETS.catan, paces: [steady(90)] })

test('Catan is three rounds and a final of four, even if the evening is too short', () => {
  for (const entrants of [5, 14, 40]) {
    const plan = recommend(catan(entrants))
    expect(plan.format).toEqual(swiss(4, 3, { size: 4, format: heats(4, 2) }))
    expect(plan.fits).toBe(false)
  }
  expect(recommend(catan(4)).format).toEqual(social(4, 3))
})

test('Carcassonne is played in pairs, over as many rounds as there is time for', () => {
  const field = { range: { min: 2, max: 5 }, rules: PRESETS.carcassonne, atOnce: 8 }
  const within = (evening, entrants = 16) =>
    occasion({ ...field, entrants, evening, paces: [steady(40)] })
  expect(recommend(within(300)).format).toEqual(swiss(2, 4, { size: 4, format: single() }))
  expect(recommend(within(180)).format).toEqual(swiss(2, 4))
  expect(recommend(within(150)).format).toEqual(swiss(2, 3))
  expect(recommend(within(90))).toMatchObject({ format: swiss(2, 3), fits: false })
  expect(recommend(within(300, 6)).format).toEqual(roundRobin())
  expect(recommendWithin('social', within(300)).format.tableSize).toBe(2)
})

test('a table that the game cannot seat is not recommended', () => {
  const dixit = occasion({ range: { min: 3, max: 8 } })
  expect(recommend({ ...dixit, rules: PRESETS.chess }).format).toEqual(recommend(dixit).format)
})
