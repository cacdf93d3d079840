import { expect, test } from 'vitest'
import * as order from '@shared/agenda/order'
import { stepSchema } from '@shared/agenda/plan'
import { groupingFor } from '@shared/agenda/grouping'
import { SHIPPED_TEMPLATES } from '@shared/agenda/templates'

const TEA = { kind: 'break', title: 'Tea', minutes: 5 }
const LINK = { kind: 'break', endsAt: 300_000 }
const ABC = ['a', 'b', 'c'].reduce((entries, id) => order.add(entries, id, TEA), [])

const started = (...ids) => ids.reduce((entries, id) => order.start(entries, id, LINK, 0), ABC)
const told = (entries) => entries.map(({ id, run }) => `${id} ${run.state}`).join(', ')

test.each([
  ['a', 1, 'bac'],
  ['c', -1, 'acb'],
  ['a', -1, 'abc'],
  ['c', 1, 'abc'],
])('moving %s by %i gives %s', (id, by, ids) => {
  expect(order.move(ABC, id, by).map((entry) => entry.id)).toEqual([...ids])
})

test('starting a step ends the one before', () => {
  expect(told(started('a', 'b'))).toBe('a done, b started, c waiting')
})

test('a step is not started twice', () => {
  expect(() => started('a', 'a')).toThrow('The plan changed')
})

test('a repeat comes next', () => {
  const entries = order.repeat(started('a', 'b'), 'a', 'copy')
  expect(told(entries)).toBe('a done, b started, copy waiting, c waiting')
})

test('a step that is gone back to comes before any other that is waiting', () => {
  expect(told(order.goBack(started('a', 'b'), 'a'))).toBe('a waiting, b started, c waiting')
  expect(told(order.goBack(order.skip(ABC, 'c'), 'c'))).toBe('c waiting, a waiting, b waiting')
})

test('a break is extended from its deadline, or from now once that has passed', () => {
  const endsAt = (now) => order.extendBreak(started('a'), 5, now)[0].run.link.endsAt
  expect([endsAt(100_000), endsAt(400_000)]).toEqual([600_000, 700_000])
  expect(() => order.extendBreak(ABC, 5, 0)).toThrow('No break is going on.')
})

test('the shipped templates hold only steps that a host could have added', () => {
  const steps = SHIPPED_TEMPLATES.flatMap((template) => template.steps)
  expect(steps.map((step) => stepSchema.parse(step))).toEqual(steps)
})

test.each([
  ['luncheon', 'automatic', 11, 'match', 11],
  ['luncheon', 'automatic', 14, 'teams', 4],
  ['three-three', 'teams', 8, 'teams', 3],
  ['three-three', 'teams', 3, 'match', 3],
  ['domino', 'tables', 16, 'tables', 4],
  ['Skull', 'automatic', 16, 'tables', 4],
])('%s, split %s among %i, is played as %s with %i seats', (game, split, people, way, seats) => {
  expect(groupingFor({ game, split }, people)).toEqual({ way, seats })
})
