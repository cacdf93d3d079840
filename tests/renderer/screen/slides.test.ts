import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { WIDESCREEN } from '@renderer/screen/summary/columns'
import { slidesOf } from '@renderer/screen/room/slides'
import { factsWith } from './facts'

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
      tables: [{ name: 'By the window', names }],
      results: [
        { title: 'Quiz', coOperative: false, sides: [{ names, score: 1, place: 1, won: true }] },
      ],
      standings: names.map((name) => ({ name, place: 1, moved: null, played: 1, points: 3 })),
      podium: [{ place: 1, points: 3, names }],
      awards: [{ kind: 'wins', names, figure: 1, unflattering: false }],
    }
    const shown = ['tables', 'results', 'standings', 'podium'].flatMap((scene) =>
      slidesOf(scene, factsWith({ summary }), width),
    )
    const byTitle = Object.values(Object.groupBy(shown, ({ title }) => title))
    expect(byTitle).toHaveLength(5)
    for (const slides of byTitle) expect(slides.flatMap(namesOn).sort()).toEqual(names.toSorted())
  })
  await fc.assert(property, { seed: 4, numRuns: 40 })
})

test('four tables of long names stand two by two, on cards that hold them', () => {
  const columnsFor = (name) => {
    const tables = [1, 2, 3, 4].map((number) => ({
      name: `Table ${number}`,
      names: Array(4).fill(name),
    }))
    const [slide] = slidesOf('tables', factsWith({ summary: { tables } }), WIDESCREEN)
    return slide.sheet.columns.map(({ length }) => length)
  }
  expect(columnsFor('Maximiliana Featherstonehaugh')).toEqual([2, 2])
  expect(columnsFor('Ben')).toEqual([1, 1, 1, 1])
})
