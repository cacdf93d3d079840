import { expect, test } from 'vitest'
import { isNewName } from '../../../renderer/features/players/new-names'
import { suggestionsFor } from '../../../renderer/ui/suggestions'
import { readPlace, readScore, written } from '../../../shared/score-sheets/typed-numbers'

test.each([
  ['7,5', 7.5],
  ['−3', -3],
  ['+.5', 0.5],
  ['12 500', 12500],
  ['0,125', 0.125],
  ['-0', 0],
  ['４２', 42],
  [' ', null],
])('the score %j reads as %j', (typed, score) => {
  expect(readScore(typed)).toBe(score)
})

test.each([
  ['1,500', 'Write 1500 or 1.500'],
  ['1e3', 'not a number'],
  ['0xA', 'not a number'],
  ['1.2.3', 'not a number'],
  ['-', 'not a number'],
  ['9999999999999', 'too large'],
])('the score %j is refused', (typed, message) => {
  expect(() => readScore(typed)).toThrow(message)
})

test.each([1e-7, -1234.567, 1e12])('%d reads back as it is written', (score) => {
  expect(readScore(written(score))).toBe(score)
})

test('a place is a whole number from 1, perhaps with its ending', () => {
  expect(['2', '3rd', '=1', ''].map(readPlace)).toEqual([2, 3, 1, null])
  for (const typed of ['0', '-1', '1.5', 'won'])
    expect(() => readPlace(typed)).toThrow('not a place')
})

test.each([
  ['ann', ['Ann', 'Annabel', 'Jo Anna']],
  ['an', ['Annabel', 'Ann', 'Jo Anna', 'an']],
  ['zoe', ['Zoë', 'zoe']],
  ['tall', ['Sam (tall)', 'tall']],
])('typing %j offers %j', (typed, offered) => {
  expect(suggestionsFor(typed, ['Jo Anna', 'Annabel', 'Ann', 'Zoë', 'Sam (tall)']).texts).toEqual(
    offered,
  )
})

const ASKS = undefined

test.each([
  ['Sam', ['Samira'], {}, 'Sam'],
  ['Carcassonne', ['Carcassonne: Amazonas'], {}, 'Carcassonne'],
  ['sam', ['Samira', 'Sam'], {}, 'Sam'],
  ['zoe', ['Zoella', 'Zoë'], {}, 'Zoë'],
  ['eli', ['Samira'], {}, 'eli'],
  ['sam', ['Samira'], {}, ASKS],
  ['carcassonne', ['Carcassonne: Amazonas'], {}, ASKS],
  ['علي', ['علياء'], {}, ASKS],
  ['sam', ['Samira', 'Sam (tall)'], { meant: ['Sam (tall)'] }, 'Sam (tall)'],
  ['Jon', ['Jonas', 'John'], { meant: ['John'] }, 'John'],
  ['Sam', ['Samira'], { meant: ['Sam (tall)', 'Sam (red)'], closed: true }, ASKS],
  ['sam', ['Samira'], { closed: true }, 'Samira'],
  ['Jon', ['John'], { formerly: ['John'] }, ASKS],
  ['Jon', ['John', 'Jon'], { formerly: ['John'] }, 'Jon'],
  ['Jon', ['Jonas', 'John'], { formerly: ['John'], closed: true }, 'John'],
])('typing %j among %j, with %j, and then Enter gives %j', (typed, choices, field, taken) => {
  const { texts, sure } = suggestionsFor(typed, choices, field)
  expect(sure ? texts[0] : ASKS).toBe(taken)
})

test('a name is new unless somebody has it, with or without their nickname, or by a merge', () => {
  const known = [{ id: '1', name: 'Sam (tall)', nickname: 'tall', mergedNames: ['sammy'] }]
  expect(['SAM', 'Sammy', 'sam (tall)', 'Samir'].filter((name) => isNewName(name, known))).toEqual([
    'Samir',
  ])
})
