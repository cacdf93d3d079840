import { expect, test } from 'vitest'
import { parseOrRefuse } from '@shared/base/refusal'
import { lineOfText } from '@shared/base/fields'
import { byName, foldText, nameKey } from '@shared/base/text'

const read = (text) => parseOrRefuse(lineOfText('A name'), text, 'The name')

test.each(['Zoë', '李雷', 'ليلى', '👩‍👩‍👧', '<b>Al</b>', '=1+1', '🍐'.repeat(60)])(
  '%s is kept as typed, but for its outer spaces',
  (text) => {
    expect(read(`  ${text} `)).toBe(text)
  },
)

test.each([
  ['spaces', '  ', 'A name cannot be empty.'],
  ['invisible characters', '\u200b\u3164', 'A name cannot be empty.'],
  ['two lines', 'Al\nBo', 'A name must be one line of text.'],
  ['half an emoji', 'Al\ud83c', 'A name must be one line of text.'],
  ['61 characters', 'a'.repeat(61), 'A name can have at most 60 characters.'],
])('a name of %s is refused', (_, text, message) => {
  expect(() => read(text)).toThrow(message)
})

test.each([
  ['Straße', 'STRASSE'],
  ['Zoe\u0308', ' ZOË'],
  ['ΟΔΟΣ', 'οδοσ'],
])('%s and %s are the same text', (one, other) => {
  expect(foldText(one)).toBe(foldText(other))
})

test('inner spacing does not make another person, and an accent does', () => {
  expect(nameKey('Mary  Ann')).toBe(nameKey('mary ann'))
  expect(nameKey('Zoe')).not.toBe(nameKey('Zoë'))
})

test('names sort by the alphabet, whatever their capitals and accents, and numbers by size', () => {
  const sorted = ['ana', 'Émile', 'Eve', 'Team 01', 'Team 1', 'Team 2', 'Team 10', 'Zoë']
  const players = sorted.map((name) => ({ name }))
  expect(players.toReversed().sort(byName)).toEqual(players)
})
