import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { firstRoundOf } from '@shared/tournament/planning/first-round'
import { lengthOf } from '@shared/tournament/planning/pace'
import { previewOf } from '@shared/tournament/planning/preview'
import { beginPlay, followResult } from '@shared/tournament/plays'
import { entrantsAmong, progressOf } from '@shared/tournament/progress'
import { withTablesAssigned } from '@shared/tournament/queue'
import { announceRound, drawRound, stepOf } from '@shared/tournament/rounds/next-round'
import { startTournament } from '@shared/tournament/start'
import { cut, groups } from '../event'
import { occasion, setupOf, steady } from './occasions'

const PAIRS = { min: 2, max: 2 }

/** Plays through the real queue. The last seat always wins, so a reset final is always needed. */
function batchesPlayed(format, field) {
  let tournament = startTournament(setupOf(format, field), field.entrants, 1)
  const batches = []
  for (let step = stepOf(tournament); step !== 'finished'; step = stepOf(tournament)) {
    if (step === 'next-round') tournament = announceRound(tournament, drawRound(tournament))
    if (step === 'top-cut') {
      tournament = cut(tournament)
    }
    tournament = withTablesAssigned(tournament)
    const seated = progressOf(tournament).filter(({ heat }) => heat.table !== null)
    batches.push(seated.map(({ occupants }) => entrantsAmong(occupants)))
    for (const { heat, occupants } of seated) {
      const lastFirst = entrantsAmong(occupants).reverse()
      const lines = lastFirst.map((entrant, index) => ({ entrant, score: null, place: index + 1 }))
      const result = { resultId: 'r', open: false, outcome: { lines, lowestWins: false } }
      tournament = followResult(beginPlay(tournament, heat.id, 'r'), heat.id, result)
    }
  }
  return batches
}

function expectAsPreviewed(format, field) {
  const { rounds, batches, games } = previewOf(format, field)
  const played = batchesPlayed(format, field)
  const tables = played.flat()
  const previewed = rounds.flatMap(({ sizes, times }) => Array(times).fill(sizes).flat())
  expect(tables.map((table) => table.length).sort()).toEqual(previewed.sort())
  expect(played).toHaveLength(batches.length)
  for (let entrant = 0; entrant < field.entrants; entrant += 1) {
    const own = tables.filter((table) => table.includes(entrant)).length
    expect(own).toBeGreaterThanOrEqual(games.fewest)
    expect(own).toBeLessThanOrEqual(games.most)
  }
}

const knockouts = fc.oneof(
  fc.record({ kind: fc.constant('single'), thirdPlace: fc.boolean() }),
  fc.record({ kind: fc.constant('double'), reset: fc.boolean() }),
  fc.record({
    kind: fc.constant('heats'),
    tableSize: fc.integer({ min: 4, max: 6 }),
    goOn: fc.integer({ min: 1, max: 3 }),
  }),
)
const fields = (most) =>
  fc.record({
    entrants: fc.integer({ min: 2, max: most }),
    range: fc.constant({ min: 2, max: 6 }),
    atOnce: fc.integer({ min: 1, max: 6 }),
  })

test('a knockout is played at the tables and in the batches that its preview gave', async () => {
  await fc.assert(fc.property(knockouts, fields(40), expectAsPreviewed), { seed: 5, numRuns: 100 })
})

test('so is a round robin, with or without a top cut', async () => {
  const formats = fc.record({
    kind: fc.constant('round-robin'),
    cut: fc.option(fc.record({ size: fc.integer({ min: 2, max: 8 }), format: knockouts })),
  })
  await fc.assert(fc.property(formats, fields(11), expectAsPreviewed), { seed: 5, numRuns: 40 })
})

test('so are groups, even or not, and the knockout that follows them', async () => {
  const formats = fc
    .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 1, max: 3 }))
    .map(([count, goOn]) => groups(count, goOn))
  await fc.assert(fc.property(formats, fields(18), expectAsPreviewed), { seed: 5, numRuns: 40 })
})

test.each(['swiss', 'social'])('so are %s rounds at uneven tables', (kind) => {
  const top = { size: 4, format: { kind: 'heats', tableSize: 4, goOn: 2 } }
  expectAsPreviewed(
    { kind, tableSize: 4, rounds: 2, cut: top },
    occasion({ entrants: 14, atOnce: 3 }),
  )
})

test('six in a single elimination give the top two seeds a bye', () => {
  const format = { kind: 'single', thirdPlace: false }
  const field = { entrants: 6, range: PAIRS, atOnce: 1 }
  const preview = previewOf(format, field)
  expect(preview.rounds).toEqual([
    { title: 'Quarter-final', times: 1, sizes: [2, 2], byes: 2, batches: 2 },
    { title: 'Semi-final', times: 1, sizes: [2, 2], byes: 0, batches: 2 },
    { title: 'Final', times: 1, sizes: [2], byes: 0, batches: 1 },
  ])
  expect(preview.games).toEqual({ fewest: 1, most: 3 })
  expect(firstRoundOf(setupOf(format, field), 6)).toEqual([[0], [3, 4], [1], [2, 5]])
})

test('nobody leaves a double elimination with fewer than two games', () => {
  const field = { entrants: 8, range: PAIRS, atOnce: 4 }
  expect(previewOf({ kind: 'double', reset: true }, field).games).toEqual({ fewest: 2, most: 7 })
})

test('the length is that of the batches, with three minutes between them', () => {
  const format = { kind: 'social', tableSize: 4, rounds: 2, cut: null }
  expect(lengthOf(previewOf(format, occasion({ atOnce: 3 })), steady(20))).toBe(4 * 20 + 3 * 3)
})

test('who meets first in a Swiss depends on the seeds alone, so it can be shown before the start', async () => {
  const sizes = fc.integer({ min: 2, max: 6 })
  const rule = (tableSize, field, seed) => {
    const setup = setupOf({ kind: 'swiss', tableSize, rounds: 3, cut: null }, field)
    const drawn = drawRound(startTournament(setup, field.entrants, seed)).tables
    expect(firstRoundOf(setup, field.entrants)).toEqual(drawn)
  }
  await fc.assert(fc.property(sizes, fields(40), fc.nat(), rule), { seed: 5, numRuns: 40 })
})
