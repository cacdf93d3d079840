import { expect, test } from 'vitest'
import { nameParts } from '@renderer/ui/name-parts'

test.each([
  ['names that differ early stay whole', ['Alexander', 'Alexandra', 'Ann']],
  ['a shared first name is set apart', ['Maximiliana |Fernández', 'Maximiliana |Fergusson']],
  ['so is most of a long word', ['Wolfeschlegelstein|er', 'Wolfeschlegelstein|in']],
  ['a name inside another stays whole', ['Christopher Lee', 'Christopher |Lee II']],
  [
    'a name is divided at each fork',
    ['Maria Luisa |Diaz |Ruiz', 'Maria Luisa |Diaz |Vega', 'Maria Luisa |Soto Ruiz'],
  ],
])('%s', (_, divided) => {
  const names = divided.map((name) => name.replaceAll('|', ''))
  expect(names.map((name) => nameParts(name, names).join('|'))).toEqual(divided)
})
