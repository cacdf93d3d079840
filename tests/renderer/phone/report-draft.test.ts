import { expect, test } from 'vitest'
import {
  draftFrom,
  newDraft,
  presetFor,
  reportOf,
  tapInOrder,
} from '../../../renderer/phone/tonight/draft'
import { scoreSheet } from '../../../shared/league/score-sheet'
import { asShown } from '../../../shared/league/shown-result'

const blank = { sides: ['Ann', 'Bo', 'Cy', 'Di'], game: 'Skull', fixed: false }
const drafted = (changes) => ({ ...newDraft(blank), ...changes })
const placesIn = (draft) => reportOf(draft)?.lines.map(({ place }) => place)

test('the last place needs no tap, a tie shares a place, and a second tap takes places back', () => {
  const draft = drafted({ way: 'order' })
  for (const side of [2, 0, 3]) tapInOrder(draft, side)
  draft.order[2].tied = true
  expect(placesIn(draft)).toEqual([2, 4, 1, 2])
  tapInOrder(draft, 0)
  expect([draft.order.length, reportOf(draft)]).toEqual([1, null])
})

test('tapping every name in order, the last too, places them all', () => {
  const draft = drafted({ way: 'order' })
  for (const side of [2, 0, 3, 1]) tapInOrder(draft, side)
  expect(placesIn(draft)).toEqual([2, 4, 1, 3])
})

test.each([
  ['lowest', 'ranked', 'scores'],
  ['places', 'ranked', 'order'],
  ['places', 'one-against-all', 'winners'],
  ['group-won', 'co-operative', 'together'],
])('a game last decided by %s, %s, opens on %s with nothing to send', (decidedBy, sides, way) => {
  const draft = newDraft(blank)
  presetFor(draft, { decidedBy, sides }, blank)
  expect([draft.way, reportOf(draft)]).toEqual([way, null])
})

test.each([
  { way: 'scores', scores: ['3', '-1', '3', '0.5'], lowestWins: true },
  { way: 'winners', winners: [1, 3] },
  { way: 'winners', winners: [1, 3], asTeams: true },
  { way: 'together', won: false },
])('reporting differently starts from what was reported: %j', (changes) => {
  const report = reportOf(drafted(changes))
  const lines = report.lines.map(({ sides, score, place }) => {
    return { players: sides.map((side) => blank.sides[side]), score: score && Number(score), place }
  })
  const result = asShown(scoreSheet({ ...report, game: 'Skull', lines }), String)
  const again = reportOf(draftFrom(blank, { ...report, result }))
  const winnersFirst = changes.way === 'winners' && !changes.asTeams
  expect(again.lines).toEqual(
    winnersFirst ? [3, 1, 3, 1].map((place, side) => ({ sides: [side], place })) : report.lines,
  )
})
