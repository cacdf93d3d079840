import { expect, test } from 'vitest'
import { scoreSoFar } from '@shared/score-sheets/reading'
import { readScore } from '@shared/score-sheets/typed-numbers'

test.each([
  ['34+7+12', 53],
  [' 34 + 7 − 12 ', 29],
  ['3x5+2×4', 23],
  ['-2*(3+4)', -14],
  ['10--2', 12],
  ['1,5+.5', 2],
  ['0.1+0.2', 0.3],
  ['1 200+5', 1205],
  ['7/2', 3.5],
  ['+6.', 6],
])('%s is %d', (typed, value) => {
  expect(readScore(typed)).toBe(value)
})

test.each([
  ['34 7', 'is not a number'],
  ['34+', 'is not a number'],
  ['3++4', 'is not a number'],
  ['(3+4', 'is not a number'],
  ['5/0', 'is not a number'],
  ['1e3', 'is not a number'],
  ['1.2.3', 'is not a number'],
  ['2+1,500', '“1,500” reads two ways'],
  ['9999999*9999999', 'too large'],
])('%s is refused: it %s', (typed, why) => {
  expect(() => readScore(typed)).toThrow(why)
})

test('a sum that is being typed counts for what it has so far', () => {
  expect(['34+', '34+7x', '-', 'abc'].map(scoreSoFar)).toEqual([34, 41, null, null])
})
