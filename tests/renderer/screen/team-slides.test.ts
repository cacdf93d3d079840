import { expect, test } from 'vitest'
import { teamSlides } from '@renderer/screen/groups/slides'
import { WIDESCREEN } from '@renderer/screen/summary/columns'

test('a team’s card has the colour that it is called after', () => {
  const names = ['Blue team', 'The red herrings', 'Tired owls']
  const lineup = { leads: [], teams: [['Ann'], ['Bo'], ['Cy']], names }
  const [{ sheet }] = teamSlides({ title: 'Call Me' }, lineup, WIDESCREEN)
  expect(sheet.columns.flat().map(({ colour, quiet }) => (quiet ? 'grey' : colour))).toEqual([
    'Blue',
    'Red',
    'grey',
  ])
})
