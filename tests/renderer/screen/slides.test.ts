import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { EMPTY_SUMMARY } from '@shared/protocol/summary'
import { WIDESCREEN } from '@renderer/screen/summary/columns'
import { slidesOf } from '@renderer/screen/summary/slides'

function namesOn(slide) {
  if (slide.kind === 'podium') return slide.steps.flatMap(({ piles }) => piles.flat())
  const items = slide.sheet.columns.flat()
  return items.flatMap((item) => item.lines ?? item).map(({ name }) => name)
}

test('everybody is on exactly one page of each scene, however many they are and whatever the screen', async () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 57 }), {
    minLength: 1,
    maxLength: 256,
    size: 'max',
  })
  const width = fc.integer({ min: 60, max: 240 })
  const property = fc.property(lengths, width, (lengths, width) => {
    const names = lengths.map((length, index) => `${'n'.repeat(length)}${index}`)
    const summary = {
      ...EMPTY_SUMMARY,
      tables: [{ number: 1, names }],
      results: [
        { title: 'Quiz', coOperative: false, sides: [{ names, score: 1, place: 1, won: true }] },
      ],
      standings: names.map((name) => ({ name, place: 1, moved: null, played: 1, points: 3 })),
      podium: [{ place: 1, points: 3, names }],
      awards: [{ kind: 'wins', names, figure: 1, unflattering: false }],
    }
    const { message, ...scenes } = slidesOf(summary, '', width)
    expect(message).toEqual([])
    for (const slides of Object.values(scenes)) {
      expect(slides.flatMap(namesOn).sort()).toEqual(names.toSorted())
    }
  })
  await fc.assert(property, { seed: 4, numRuns: 40 })
})

test('four tables of long names stand two by two, on cards that hold them', () => {
  const columnsFor = (name) => {
    const tables = [1, 2, 3, 4].map((number) => ({ number, names: Array(4).fill(name) }))
    const [slide] = slidesOf({ ...EMPTY_SUMMARY, tables }, '', WIDESCREEN).tables
    return slide.sheet.columns.map(({ length }) => length)
  }
  expect(columnsFor('Maximiliana Featherstonehaugh')).toEqual([2, 2])
  expect(columnsFor('Ben')).toEqual([1, 1, 1, 1])
})
