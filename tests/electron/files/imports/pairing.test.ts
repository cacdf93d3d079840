import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairUp } from '../../../../electron/features/imports/planning/pairing'

function mostPairs([row, ...rows], records) {
  if (!row) return 0
  const taking = records.map((record, index) =>
    row.some((text) => record.includes(text))
      ? 1 + mostPairs(rows, records.toSpliced(index, 1))
      : 0,
  )
  return Math.max(mostPairs(rows, records), ...taking)
}

test('as many rows are paired as trying every way would pair', async () => {
  const texts = fc.array(fc.constantFrom(...'abcde'), { minLength: 1, maxLength: 2 })
  const lists = fc.array(texts, { maxLength: 6 })
  const property = fc.property(lists, lists, (rows, records) => {
    expect(pairUp(rows, records).filter(Boolean)).toHaveLength(mostPairs(rows, records))
  })
  await fc.assert(property, { seed: 4, numRuns: 500 })
})
