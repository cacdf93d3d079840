import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { outlineOf, patchBetween, patched, textOf } from '@shared/protocol/patch'

const between = (before, after) => patchBetween(outlineOf(before), outlineOf(after))
const overTheWire = (value) => JSON.parse(JSON.stringify(value))

// Few names and values, so that two views have much in common.
const { view } = fc.letrec((tie) => ({
  view: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a"b', true),
    fc.array(tie('view'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'value', 'items', '__proto__'), tie('view')),
  ),
}))

test('a patch turns any view into any other, and leaves the first as it was', () => {
  const holds = fc.property(view.map(overTheWire), view.map(overTheWire), (before, after) => {
    const text = JSON.stringify(before)
    const patch = overTheWire(between(before, after))
    expect(patch ? patched(before, patch) : before).toEqual(after)
    expect(JSON.stringify(before)).toBe(text)
    expect(textOf(outlineOf(before))).toBe(text)
    expect(between(before, overTheWire(before))).toBeNull()
  })
  fc.assert(holds, { seed: 14, numRuns: 1000 })
})

test.each([
  ['added at the top', 'xabcd', [{ value: 'x' }, [0, 4]]],
  ['changed', 'abxd', [[0, 2], { value: 'x' }, [3, 1]]],
  [
    'taken out',
    'acd',
    [
      [0, 1],
      [2, 2],
    ],
  ],
  [
    'moved',
    'dabc',
    [
      [3, 1],
      [0, 3],
    ],
  ],
])('an item that is %s is all that is sent of its list', (_, after, items) => {
  const patch = between({ name: 'Same', list: [...'abcd'] }, { name: 'Same', list: [...after] })
  expect(patch).toEqual({ fields: { list: { items } } })
})
