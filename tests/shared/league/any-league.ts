import * as fc from 'fast-check'
import {
  bonus,
  ledgerOf,
  quiz,
  scores,
  season,
  together,
  WEEK_1,
  WEEK_2,
  WEEK_3,
  WEEK_4,
} from './league'

export const LENGTHS = [{ game: 'Azul', minutes: 40 }]

const NAMES = [...'ABCDEFG']
const name = fc.constantFrom(...NAMES)
const date = fc.constantFrom(WEEK_1, WEEK_2, WEEK_3, WEEK_4)
const tenths = fc.integer({ min: -3, max: 6 }).map((whole) => whole / 10)

const match = fc
  .record({
    names: fc.shuffledSubarray(NAMES, { minLength: 3 }),
    marks: fc.array(tenths, { minLength: NAMES.length, maxLength: NAMES.length }),
    kind: fc.constantFrom('highest', 'highest', 'lowest', 'teams', 'quiz', 'won', 'lost'),
    game: fc.constantFrom('Azul', 'AZUL', 'Go'),
    date,
  })
  .map(({ names, marks, kind, ...rest }) => {
    if (kind === 'won' || kind === 'lost') return { ...together(names.join(' '), kind), ...rest }
    if (kind === 'quiz') {
      // From nobody at all to two players, each a team alone.
      const playing = names.slice(0, names.length % 3)
      const teams = names.map((_, at) => [`Team ${at}`, marks[at], ...playing.slice(at, at + 1)])
      return { ...quiz(...teams), ...rest }
    }
    const teams = [names.slice(0, 2), names.slice(2)].map((team) => team.join('+'))
    const sides = (kind === 'teams' ? teams : names).map((side, index) => [side, marks[index]])
    const decidedBy = kind === 'teams' ? 'highest' : kind
    return { ...scores(Object.fromEntries(sides), decidedBy), ...rest }
  })

export const anyLedger = fc
  .record({
    matches: fc.array(match, { maxLength: 14 }),
    given: fc.array(fc.tuple(name, tenths, date), { maxLength: 4 }),
    visits: fc.array(fc.record({ playerId: name, date })),
  })
  .map(({ matches, given, visits }) =>
    ledgerOf(
      matches.map((each, playedAt) => ({ ...each, playedAt, id: `result ${playedAt}` })),
      { adjustments: given.map((fields) => bonus(...fields)), visits },
    ),
  )

export const anySeason = fc
  .record({
    scheme: fc.constantFrom(
      { kind: 'share' },
      { kind: 'wins' },
      { kind: 'score' },
      { kind: 'places', points: [1, 0.7, 0.1] },
    ),
    weights: fc.constantFrom(undefined, [], [{ game: 'go', weight: 2.5 }]),
    averageEvenings: fc.boolean(),
    attendancePoints: fc.constantFrom(0, 0.1),
    bestEvenings: fc.constantFrom(null, 1, 2),
    minimum: fc.record({ count: fc.nat(2), of: fc.constantFrom('evenings', 'matches') }),
    games: fc.constantFrom(null, null, ['azul']),
  })
  .map(({ games, ...scoring }) => season(scoring, { games, lengths: LENGTHS }))
