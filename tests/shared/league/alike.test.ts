import { expect, test } from 'vitest'
import { areAlike } from '@shared/league/alike'

test.each([
  ['Ana', 'Ana Silva', true],
  ['ana s.', 'Ana Silva', true],
  ['Silva, Ana', 'Ana Maria Silva', true],
  ['Zoe', 'Zoë (tall)', true],
  ['Ana', 'Anabel', false],
  ['Ana Souza', 'Ana Silva', false],
  ['Ana B', 'Ana Silva', false],
  ['A', 'Ana Silva', false],
  ['A S', 'Ana S', false],
  ['Guest 1', 'Guest 10', false],
  ['🎲', '🃏', false],
])('%s could be %s: %s', (one, other, alike) => {
  expect([areAlike(one, other), areAlike(other, one)]).toEqual([alike, alike])
})
