import { expect, test } from 'vitest'
import { reducer } from '@shared/engine/game'
import { refuse } from '@shared/base/refusal'
import { advance, beginTimeline, recentEvents, standingMoves } from '@shared/engine/timeline'

const adding = {
  title: 'Adding',
  players: { min: 1, max: 2 },
  setup: () => ({ total: 0 }),
  apply: reducer((state, amount, log) => {
    state.total += amount
    if (amount === 13) throw new TypeError('a fault in the rules')
    if (state.total < 0) refuse('below-zero', 'The total cannot go below zero.')
    log.push(`+${amount}`, `=${state.total}`)
  }),
}

const entryOf = (step) => (typeof step === 'number' ? { kind: 'move', move: step } : { kind: step })
const after = (...steps) =>
  steps.map(entryOf).reduce(advance, beginTimeline(adding, { seats: 1, seed: 0, options: {} }))

test.each([
  [[1, 2, 'undo'], [1], 1],
  [[1, 2, 'undo', 'undo', 'redo'], [1], 1],
  [[1, 2, 'undo', 'undo', 'redo', 'redo'], [1, 2], 3],
  [[1, 2, 'undo', 5], [1, 5], 6],
])('after %j the moves %j stand, and each entry is a revision', (steps, moves, total) => {
  const timeline = after(...steps)
  expect(standingMoves(timeline)).toEqual(moves)
  expect(timeline.present.state).toEqual({ total })
  expect(timeline.revision).toBe(steps.length)
})

test.each([
  [['undo'], 'nothing-to-undo'],
  [[1, 'redo'], 'nothing-to-redo'],
  [[1, 'undo', 2, 'redo'], 'nothing-to-redo'],
  [[1, -2], 'below-zero'],
])('%j is refused as %s', (steps, code) => {
  expect(() => after(...steps)).toThrow(expect.objectContaining({ code }))
})

test('a move refused halfway changes nothing', () => {
  const { state } = after(1).present
  expect(adding.apply(state, -2).code).toBe('below-zero')
  expect(state).toEqual({ total: 1 })
})

test('a fault in the rules is not passed off as a refusal', () => {
  expect(() => adding.apply({ total: 0 }, 13)).toThrow(TypeError)
})

test('the log holds the latest events of the moves that stand, oldest first', () => {
  const timeline = after(1, 9, 'undo', 2)
  expect(recentEvents(timeline)).toEqual(['+1', '=1', '+2', '=3'])
  expect(recentEvents(timeline, 3)).toEqual(['=1', '+2', '=3'])
})
