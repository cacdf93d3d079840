import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { nameLines } from '@renderer/games/people/fitted/lines'
import { LINE, planFace, typicalOf } from '@renderer/games/people/fitted/plan'
import { usualPlan } from '@renderer/games/people/fitted/usual-plan'

const measure = (text) => text.length / 2
const spaceOf = (width, height) => ({ width, height, badge: 1.5, plain: measure, bold: measure })
const words = (most) => fc.stringMatching(new RegExp(`^[a-z][a-z ]{0,${most - 2}}[a-z]$`))

test('every letter of every fact gets its turn, and no page is larger than the card', async () => {
  const facts = fc.array(fc.record({ label: words(24), text: words(60) }), { maxLength: 8 })
  const side = fc.integer({ min: 7, max: 30 })
  await fc.assert(
    fc.property(words(40), facts, side, side, (name, facts, width, height) => {
      const plan = planFace({ name, facts }, spaceOf(width, height))
      const lines = plan.pages.flat().map(({ label, text }) => label + text)
      expect(lines.join('')).toBe(facts.map(({ label, text }) => `${label}: ${text}`).join(''))
      for (const line of lines)
        expect(measure(line.trimEnd()) * plan.scale).toBeLessThan(width + 0.01)
      for (const page of plan.pages) {
        expect((page.length + plan.name.length) * LINE * plan.scale).toBeLessThan(height + 0.01)
      }
    }),
    { seed: 7, numRuns: 40 },
  )
})

test('the typical card is planned once for a size, and again when its font arrives', () => {
  const typical = { name: 'Tom', facts: [{ label: 'Job', text: 'Cook' }] }
  const plan = usualPlan(typical, spaceOf(20, 12))
  expect(usualPlan(typical, spaceOf(20, 12))).toBe(plan)
  expect(usualPlan(typical, spaceOf(12, 12))).not.toEqual(plan)
  expect(usualPlan(typical, { ...spaceOf(20, 12), plain: (text) => text.length })).not.toBe(plan)
})

test('a card with no facts is mostly its portrait', () => {
  expect(planFace({ name: 'Tom', facts: [] }, spaceOf(20, 12)).portrait).toBeGreaterThan(9)
})

test.each([
  [9, 'Priya Raghunathan'],
  [4, 'Priya R.'],
  [3, 'Priya'],
  [2, 'Pri…'],
])('in %s ems a long name reads %s', (width, shown) => {
  expect(nameLines('Priya Raghunathan', width, 1, measure)).toEqual([shown])
})

test('a short card is laid out like the wordier ones of its deck', () => {
  const styleOf = ({ shape, portrait, scale }) => ({ shape, portrait, scale })
  const space = spaceOf(20, 14)
  const short = { name: 'Tom', facts: [{ label: 'Age', text: '31' }] }
  const wordy = {
    name: 'Ana Silva',
    facts: Array(5).fill({ label: 'Food', text: 'Fish and chips' }),
  }
  const usual = planFace(typicalOf([wordy, short]), space)
  expect(styleOf(planFace(short, space))).not.toEqual(styleOf(usual))
  expect(styleOf(planFace(short, space, false, usual))).toEqual(styleOf(usual))
})
