import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { place } from '../../../electron/desktop/placement'

function monitor(id, label, x, traits = {}) {
  const bounds = { x, y: 0, width: 1920, height: 1080, ...traits.bounds }
  return { id, label, internal: false, primary: false, ...traits, bounds, workArea: bounds }
}

const laptop = monitor(1, 'Laptop', 0, { internal: true, primary: true })
const desk = monitor(2, 'Desk', -1920)
const projector = monitor(3, 'Projector', 1920)
const mirror = monitor(4, 'Mirror', 0, { bounds: { width: 1024, height: 768 } })

/** The panel's display, and then the others. */
function placed(...args) {
  const { panel, others } = place(...args)
  return [panel, ...others].map(({ label }) => label)
}

describe('left to itself', () => {
  test.each([
    ['one display shows only the panel', [laptop], ['Laptop']],
    ['every other can be a screen', [projector, laptop, desk], ['Laptop', 'Projector', 'Desk']],
    [
      'the panel opens on the laptop even when the projector is the primary display',
      [
        { ...projector, primary: true },
        { ...laptop, primary: false },
      ],
      ['Laptop', 'Projector'],
    ],
    [
      'without a laptop, the panel opens on the primary display',
      [projector, { ...desk, primary: true }],
      ['Desk', 'Projector'],
    ],
    ['a mirror of the panel is no screen', [laptop, projector, mirror], ['Laptop', 'Projector']],
    [
      'two that mirror each other are one screen',
      [laptop, projector, monitor(5, 'Twin', 1920)],
      ['Laptop', 'Projector'],
    ],
    [
      'a neighbour that overlaps by a sliver is no mirror',
      [laptop, monitor(5, 'Scaled', 1900)],
      ['Laptop', 'Scaled'],
    ],
  ])('%s', (_rule, monitors, labels) => expect(placed(monitors)).toEqual(labels))

  test('the panel stays where it is, and takes over what is left when that goes', () => {
    expect(placed([laptop, projector], {}, projector.id)).toEqual(['Projector', 'Laptop'])
    expect(placed([projector], {}, laptop.id)).toEqual(['Projector'])
  })

  test('the panel on a mirror counts as on the laptop', () => {
    expect(placed([mirror, laptop], {}, mirror.id)).toEqual(['Laptop'])
  })

  test('with no display at all, nothing is placed', () => {
    expect(place([])).toBeNull()
  })
})

describe('the display that the panel was dragged to', () => {
  const all = [laptop, desk, projector]

  test('is found by id, or else by label', () => {
    expect(placed(all, { panelOn: { id: desk.id, label: 'Projector' } })[0]).toBe('Desk')
    expect(placed(all, { panelOn: { id: 99, label: 'Desk' } })[0]).toBe('Desk')
  })

  test('has no stand-in but the laptop, and takes the panel only as it opens', () => {
    expect(placed([projector, laptop], { panelOn: desk })[0]).toBe('Laptop')
    expect(placed(all, { panelOn: desk }, laptop.id)[0]).toBe('Laptop')
  })
})

describe('a display that the panel keeps off', () => {
  test('is left to its screen', () => {
    const habits = { panelNotOn: laptop }
    expect(placed([laptop, projector], habits, laptop.id)).toEqual(['Projector', 'Laptop'])
  })

  test('is, of two with its label, the one further from the referee', () => {
    const twins = [monitor(1, 'Twin', 0, { primary: true }), monitor(2, 'Twin', 1920)]
    expect(place(twins, { panelNotOn: { id: 99, label: 'Twin' } }).panel).toBe(twins[0])
  })

  test('has the panel when there is nowhere else to go', () => {
    expect(placed([laptop], { panelNotOn: laptop })).toEqual(['Laptop'])
    expect(placed([laptop, mirror], { panelNotOn: mirror })).toEqual(['Laptop'])
  })
})

test('no window covers another, and a placement is at rest once made', () => {
  const all = [laptop, desk, projector, mirror]
  const anyDisplay = fc.constantFrom(undefined, ...all, { id: 99, label: 'Laptop' })
  const property = fc.property(
    fc.shuffledSubarray(all, { minLength: 1 }),
    fc.record({ panelOn: anyDisplay, panelNotOn: anyDisplay }),
    fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined }),
    (monitors, habits, lastId) => {
      const { panel, others } = place(monitors, habits, lastId)
      const lefts = (list) => list.map(({ bounds }) => bounds.x).sort()
      expect(lefts([panel, ...others])).toEqual([...new Set(lefts(monitors))])
      expect(place(monitors, habits, panel.id)).toEqual({ panel, others })
    },
  )
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
