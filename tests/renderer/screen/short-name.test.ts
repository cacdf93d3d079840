import { expect, test } from 'vitest'
import { shortName } from '@renderer/ui/bracket/short-name'

const EVERYONE = [
  'Ben Li',
  'Maximiliana Featherstonehaugh',
  'Christopher Papadopoulos',
  'Christopher Papadimitriou',
  'Venkatanarasimha Rao',
  'Alexandria Smith-Jones',
  'Alexandria Stephenson',
  'Anastasia Smith-Jones',
  'Bartholomew (the tall one)',
  'Wolfeschlegelsteinhausenberger',
].map((name) => ({ name }))

test.each([
  ['stays whole where it fits', 'Ben Li', 'Ben Li'],
  ['keeps the first name', 'Maximiliana Featherstonehaugh', 'Maximiliana F.'],
  ['keeps the surname of a namesake', 'Christopher Papadopoulos', 'C. Papadopoulos'],
  ['keeps the surname if the first name is too long', 'Venkatanarasimha Rao', 'V. Rao'],
  ['is never one that could mean another', 'Alexandria Smith-Jones', 'Alexandria Smith-Jones'],
  ['keeps a nickname', 'Bartholomew (the tall one)', 'Bartholomew (the tall one)'],
  ['leaves one word alone', 'Wolfeschlegelsteinhausenberger', 'Wolfeschlegelsteinhausenberger'],
])('a name in a bracket %s', (_rule, name, shown) => {
  expect(shortName(name, EVERYONE, (text) => text.length <= 16)).toBe(shown)
})
