import { expect, test } from 'vitest'
import { matchPhotos } from '@shared/decks/photo-names'

const named = (names) => names.map((name) => ({ name }))
const CARDS = named([
  'Ana Silva',
  'Zoë Müller',
  'Sam Reid',
  'Sam Tanaka',
  'Łukasz Nowak',
  'Seán O’Brien',
  'Priya',
  'Mary-Jane van Dijk',
  '李小龙',
  'Jo',
  'Jo March',
  'Guest 1',
  'Guest 12',
])
const whose = (file) => matchPhotos(named([file]), CARDS)[0].cards.map(({ name }) => name)

test.each([
  ['ana silva.JPG', 'Ana Silva'],
  ['Silva, Ana.png', 'Ana Silva'],
  ['silva_ana (1).jpeg', 'Ana Silva'],
  ['anasilva.webp', 'Ana Silva'],
  ['AnaSilva2026.jpg', 'Ana Silva'],
  ['IMG_1234 - Ana Silva.jpg', 'Ana Silva'],
  ['me and Jo - Ana Silva(1).jpg', 'Ana Silva'],
  ['Ana Maria Silva.jpg', 'Ana Silva'],
  ['ana.jpg', 'Ana Silva'],
  ['zoe-muller.jpg', 'Zoë Müller'],
  ['Zoe Mueller.jpg', 'Zoë Müller'],
  ['Zoë Müller.jpg'.normalize('NFD'), 'Zoë Müller'],
  ['lukasz.nowak.jpg', 'Łukasz Nowak'],
  ['sean_o_brien.jpg', 'Seán O’Brien'],
  ['maryjane vandijk.jpg', 'Mary-Jane van Dijk'],
  ['Sam T.jpg', 'Sam Tanaka'],
  ['PXL_20260302 - Priya Nair.jpg', 'Priya'],
  ['李小龙.jpg', '李小龙'],
  ['jo.jpg', 'Jo'],
  ['Jo March.jpg', 'Jo March'],
  ['guest12.jpg', 'Guest 12'],
])('%s is %s', (file, name) => {
  expect(whose(file)).toEqual([name])
})

test.each(['IMG_1234.jpg', 'Ana Costa.jpg', 'banana.jpg', 'Joanna.jpg', 'van.jpg', '.jpg'])(
  '%s is nobody',
  (file) => expect(whose(file)).toEqual([]),
)

test('a first name that two people have decides nothing, nor do two names', () => {
  expect(whose('sam.jpg')).toEqual(['Sam Reid', 'Sam Tanaka'])
  expect(whose('Sam Reid - Ana Silva.jpg')).toEqual(['Ana Silva', 'Sam Reid'])
})

test('of one person’s files, the surest that is likely to open comes first', () => {
  const files = named(['Ana Silva.mov', 'Ana Silva.HEIC', 'ana.jpg', 'Ana Silva.jpg'])
  expect(matchPhotos(files, CARDS).map(({ file }) => file)).toEqual(files.toReversed())
})
