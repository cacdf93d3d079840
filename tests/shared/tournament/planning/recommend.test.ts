import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { likelyMinutes } from '@shared/games/call-me/length'
import { optionsSchema, PLAYERS } from '@shared/games/call-me/options'
import { findGame, GAMES } from '@shared/games/registry'
import { candidatesFor, mixersFor } from '@shared/tournament/planning/candidates'
import { kindOf, KINDS, ruledOut } from '@shared/tournament/planning/formats'
import { tableFor } from '@shared/tournament/planning/our-games'
import { callMePaces, lengthOf } from '@shared/tournament/planning/pace'
import { previewOf } from '@shared/tournament/planning/preview'
import { recommend, recommendWithin, USUAL_EVENING } from '@shared/tournament/planning/recommend'
import { drawTeams } from '@shared/tournament/planning/teams'
import { setupSchema } from '@shared/tournament/setup'
import { startTournament } from '@shared/tournament/start'
import { occasion, setupOf, steady } from './occasions'

const CALL_ME = { range: PLAYERS, paces: callMePaces(optionsSchema.parse({})) }
const PAIRS = { min: 2, max: 2 }

const games = fc.oneof(
  fc.constant(CALL_ME),
  fc.constantFrom(...GAMES.flatMap((game) => [tableFor(game, false), tableFor(game, true)])),
  fc
    .tuple(fc.integer({ min: 2, max: 7 }), fc.nat(4), fc.integer({ min: 5, max: 90 }))
    .map(([min, more, minutes]) => ({ range: { min, max: min + more }, paces: [steady(minutes)] })),
)
const occasions = fc
  .tuple(
    games,
    fc.oneof(fc.integer({ min: 2, max: 32 }), fc.integer({ min: 2, max: 256 })),
    fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 128 })),
    fc.constantFrom(60, 150, 240, 480),
  )
  .map(([game, count, atOnce, evening]) =>
    occasion({ ...game, entrants: Math.max(count, game.range.min), atOnce, evening }),
  )
const always = (rule, numRuns = 200) =>
  fc.assert(fc.property(occasions, rule), { seed: 5, numRuns })

function expectToStart({ format }, given) {
  const setup = setupSchema.parse(setupOf(format, given))
  expect(startTournament(setup, given.entrants, 1).entrants).toBe(given.entrants)
}

test('twenty-four people playing Call Me with one projector get a plan that fits an evening', () => {
  const plan = recommend(occasion({ ...CALL_ME, entrants: 24, atOnce: 1, evening: USUAL_EVENING }))
  const tables = plan.preview.rounds.flatMap(({ sizes, times }) => Array(times).fill(sizes).flat())
  const playing = tables.map((size) => likelyMinutes(size, plan.pace.options).match)
  expect(plan.preview.rounds[0].sizes).toEqual([8, 8, 8])
  expect(plan.minutes).toBeGreaterThan(playing.reduce((sum, minutes) => sum + minutes))
  expect(plan.minutes).toBeLessThanOrEqual(150)
})

test('Call Me is cut to fewer rounds only when no format fits with more', () => {
  const roundsFor = (entrants) =>
    recommend(occasion({ ...CALL_ME, entrants, atOnce: 1 })).pace.options.scenario.rounds
  expect([16, 40, 64].map(roundsFor)).toEqual([3, 2, 1])
})

test('what is recommended can always start', async () => {
  await always((given) => expectToStart(recommend(given), given))
})

test('so can every other format that the game allows', async () => {
  await always((given) => {
    for (const kind of KINDS.filter((each) => !ruledOut(each, given.range))) {
      const plan = recommendWithin(kind, given)
      expect(kindOf(plan.format)).toBe(kind)
      expectToStart(plan, given)
    }
  }, 80)
})

test('it fits whenever any candidate does, and is otherwise the shortest', async () => {
  await always((given) => {
    const lengths = (given.ranks ? candidatesFor(given) : mixersFor(given)).flatMap(
      ({ format }) => {
        const preview = previewOf(format, given)
        return given.paces.map((pace) => lengthOf(preview, pace))
      },
    )
    const [plan, shortest] = [recommend(given), Math.min(...lengths)]
    expect(plan.fits).toBe(shortest <= given.evening)
    expect(plan.minutes).toBeLessThanOrEqual(Math.max(shortest, given.evening))
  })
})

test.each([
  ['four at a game for four', { entrants: 4 }, { kind: 'social', tableSize: 4, rounds: 3 }],
  ['sixteen with four copies', {}, { kind: 'swiss', tableSize: 4, rounds: 3, cut: { size: 4 } }],
  ['sixteen with one copy', { atOnce: 1 }, { kind: 'heats', tableSize: 4, goOn: 1 }],
  ['six in pairs', { entrants: 6, range: PAIRS }, { kind: 'round-robin' }],
  ['sixteen in pairs with eight copies', { range: PAIRS, atOnce: 8 }, { kind: 'swiss', rounds: 4 }],
  ['sixteen in pairs with four copies', { range: PAIRS }, { kind: 'single' }],
  ['a co-operative game', tableFor(findGame('secret-friend'), false), { kind: 'social' }],
])('the format for %s', (_, fields, format) => {
  expect(recommend(occasion(fields)).format).toMatchObject(format)
})

test('a game for three or more rules out the formats for pairs, and says why', () => {
  const range = { min: 3, max: 8 }
  expect(KINDS.filter((kind) => ruledOut(kind, range))).toEqual([
    'round-robin',
    'single',
    'double',
    'groups',
  ])
  expect(() => recommendWithin('single', occasion({ range }))).toThrow('needs 3 at a table')
})

test('two teams play Codemaster as its sides, and in any other game a team has a seat', () => {
  const inPairs = GAMES.filter((game) => tableFor(game, true).range.max === 2)
  expect(inPairs.map(({ id }) => id)).toEqual(['codemaster'])
})

test('those left over from a draw for teams join the others', () => {
  const teams = drawTeams([...'ABCDEFG'], 2, 1)
  expect(teams.map((team) => team.length)).toEqual([3, 2, 2])
  expect(teams.flat().sort().join('')).toBe('ABCDEFG')
})
