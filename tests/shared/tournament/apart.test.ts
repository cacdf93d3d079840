import { expect, test } from 'vitest'
import { keptApart } from '@shared/tournament/apart'
import { beginPlay, followResult } from '@shared/tournament/plays'
import { entrantsAmong } from '@shared/tournament/progress'
import { announceRound, drawRound } from '@shared/tournament/rounds/next-round'
import { heats, inState, outcome, roundRobin, single, social, start, swiss } from './event'

const tablesOf = (event) =>
  inState(event, 'ready').map(({ occupants }) => entrantsAmong(occupants).toSorted())
const announced = (event) => announceRound(event, drawRound(event))
const only = (pair) => (one, other) => one !== other && [one, other].every((e) => pair.includes(e))

/** The better seed wins each heat, and the next round is drawn. */
function played(event) {
  const over = inState(event, 'ready').reduce((now, { heat, occupants }) => {
    const resultId = `result ${heat.id}`
    const scores = outcome(Object.fromEntries(occupants.map((one) => [one, -one])))
    const play = { resultId, open: false, outcome: scores }
    return followResult(beginPlay(now, heat.id, resultId), heat.id, play)
  }, event)
  return announced(over)
}

test.each([
  ['a bracket', start(single(), 8)],
  ['knockout heats', start(heats(4, 2), 11)],
  ['a Swiss in pairs', announced(start(swiss(2, 3), 7))],
  ['a Swiss at tables', announced(start(swiss(4, 3), 12))],
  ['a later social round', played(announced(start(social(3, 3), 9)))],
])('two who were drawn together in %s are parted, by one exchange', (_, event) => {
  const before = tablesOf(event)
  const pair = before[0].slice(0, 2)
  const after = tablesOf(keptApart(event, only(pair)))
  expect(after.filter((table) => pair.every((one) => table.includes(one)))).toEqual([])
  expect(after.flat().toSorted()).toEqual(before.flat().toSorted())
  expect(after.filter((table, at) => table.join() !== before[at].join())).toHaveLength(2)
})

test('in a Swiss they change places only with somebody on the same points', () => {
  const event = played(announced(start(swiss(2, 3), 8)))
  const after = tablesOf(keptApart(event, only(tablesOf(event)[0])))
  expect(after[0]).not.toEqual(tablesOf(event)[0])
  expect(after.slice(0, 2).flat().toSorted()).toEqual([0, 1, 2, 3])
})

test.each([
  ['the only two winners of a Swiss', played(announced(start(swiss(2, 3), 4)))],
  ['two in a round robin', announced(start(roundRobin(), 6))],
  ['two at the only table', start(heats(4, 2), 4)],
])('%s still meet', (_, event) => {
  expect(keptApart(event, only(tablesOf(event)[0].slice(0, 2)))).toBe(event)
})
