import { expect, test } from 'vitest'
import { initialMarks, tokenFromName } from '@shared/seating/player-tokens'
import { TEAM_COLOURS } from '@shared/seating/team-names'

test.each([
  ['anna', ['A', 'An']],
  ['Ana da Silva', ['A', 'AS']],
  ['Mei-Ling', ['M', 'ML']],
  ['Sam (tall)', ['S', 'ST']],
  ['"Q"', ['Q']],
  ['e\u0301mile', ['É', 'Ém']],
  ['ßeta', ['ß', 'ße']],
  ['юлия', ['Ю', 'Юл']],
  ['王芳', ['王', '王芳']],
  ['مريم', ['م', 'مر']],
  ['किरण', ['कि', 'किर']],
  ['👩🏽‍🚀', ['👩🏽‍🚀']],
  ['🇧🇷 Leo', ['🇧🇷', '🇧🇷L']],
  ['?!', []],
])('the initials of %s', (name, marks) => {
  expect(initialMarks(name)).toEqual(marks)
})

test('a team has the colour that it is called after, and a mark that no other colour has', () => {
  const tokens = TEAM_COLOURS.map((colour) => tokenFromName(`${colour} team`))
  expect(tokens.map(({ colour }) => colour)).toEqual(TEAM_COLOURS)
  expect(new Set(tokens.map(({ mark }) => mark)).size).toBe(TEAM_COLOURS.length)
})

test('teams that share a colour’s name differ by their marks', () => {
  expect(['Red Sox', 'Red Devils'].map(tokenFromName)).toMatchObject([
    { colour: 'Red', mark: 'RS' },
    { colour: 'Red', mark: 'RD' },
  ])
})

test('any other name has a mark', () => {
  const marks = ['Team 16', 'The Owls', 'Owls', '?!'].map((name) => tokenFromName(name).mark)
  expect(marks).toEqual(['16', 'TO', 'O', expect.stringMatching(/^[a-z]{3,}$/)])
})
