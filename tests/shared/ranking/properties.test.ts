import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { criteria, PRESETS } from '@shared/ranking/presets'
import { rankRounds } from '@shared/ranking/rounds'
import { PLAIN_CRITERIA, ruleSetSchema } from '@shared/ranking/rule-set'
import { shortOrLong } from '../../run-length'

const RUNS = { seed: 17, numRuns: shortOrLong(60, 1500) }
const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus']

const seatOf = (who, score, status = null) => {
  return { who, score: status ? null : score, place: null, status, penalty: 0, points: null }
}
const anyTable = fc
  .record({
    names: fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 4 }),
    scores: fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }),
    status: fc.constantFrom(null, null, null, null, 'forfeit', 'withdrawn'),
    drawn: fc.nat(1),
  })
  .map(({ names, scores, status, drawn }) => {
    const seats = names.map((who, at) => seatOf(who, scores[at], at === 1 ? status : null))
    return { seats, drawn, lowestWins: false }
  })
const anyTables = fc.array(anyTable, { minLength: 1, maxLength: 10 })
const anyPreset = fc.constantFrom(...Object.values(PRESETS))
const anyRules = fc.oneof(
  anyPreset,
  fc
    .tuple(anyPreset, fc.shuffledSubarray([...PLAIN_CRITERIA], { minLength: 1, maxLength: 5 }))
    .map(([rules, kinds]) => ({ ...rules, criteria: criteria(...kinds) })),
)
const ranking = (tables, rules) => rankRounds({ tables, unseated: [] }, rules)

test('every preset is a rule set that could be saved', () => {
  for (const rules of Object.values(PRESETS)) expect(ruleSetSchema.parse(rules)).toEqual(rules)
})

test('neither the order of entry nor the names change a place or a value', () => {
  const others = fc.shuffledSubarray(NAMES, { minLength: NAMES.length })
  const property = fc.property(anyTables, anyRules, others, (tables, rules, names) => {
    const renamed = (who) => names[NAMES.indexOf(who)]
    const again = tables.toReversed().map((table) => ({
      ...table,
      seats: table.seats.toReversed().map((seat) => ({ ...seat, who: renamed(seat.who) })),
    }))
    const byName = (rows, name) =>
      Object.fromEntries(rows.map(({ who, place, values }) => [name(who), [place, values]]))
    expect(byName(ranking(again, rules), String)).toEqual(byName(ranking(tables, rules), renamed))
  })
  fc.assert(property, RUNS)
})

test('turning a loss into a win never lowers one’s match points', () => {
  const property = fc.property(anyTables, anyPreset, ([table, ...others], preset) => {
    const rules = { ...preset, criteria: criteria('match-points') }
    const [own, ...opponents] = table.seats
    const pointsWith = (score) => {
      const tables = [{ ...table, seats: [{ ...own, score }, ...opponents] }, ...others]
      return ranking(tables, rules).find(({ who }) => who === own.who).values[0]
    }
    expect(pointsWith(9)).toBeGreaterThanOrEqual(pointsWith(own.score))
    expect(pointsWith(own.score)).toBeGreaterThanOrEqual(pointsWith(-1))
  })
  fc.assert(property, RUNS)
})

test('what is said to part two neighbours is the first criterion on which they differ', () => {
  const property = fc.property(anyTables, anyRules, (tables, rules) => {
    const rows = ranking(tables, rules)
    for (const [index, { place, values, behindOn }] of rows.slice(1).entries()) {
      const above = rows[index]
      expect(behindOn === null).toBe(place === above.place)
      if (typeof behindOn !== 'number') continue
      expect(above.values[behindOn]).toBeGreaterThan(values[behindOn])
      // Leavers who never played are level on the first, whatever their byes brought.
      expect(above.values.slice(1, behindOn)).toEqual(values.slice(1, behindOn))
    }
  })
  fc.assert(property, RUNS)
})
