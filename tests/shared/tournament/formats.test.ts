import { seatsUpTo } from '@shared/base/seats'
import { entrantsAmong, progressOf } from '@shared/tournament/progress'
import { rematchesIn } from '@shared/tournament/rounds/records'
import { roundRobinPairs } from '@shared/tournament/rounds/round-robin'
import { tableSizeOf } from '@shared/tournament/setup'
import { expect, test, vi } from 'vitest'
import { shortOrLong } from '../../run-length'
import {
  double,
  finish,
  groups,
  heats,
  inState,
  luck,
  places,
  roundRobin,
  single,
  social,
  start,
  swiss,
} from './event'

vi.mock('@shared/seating/annealing', (original) =>
  import('./hasty').then(({ hasty }) => hasty(original)),
)
vi.mock('@shared/seating/difference-search', () => ({ differenceDesign: () => null }))

const COUNTS = shortOrLong([...seatsUpTo(21), 33, 64], [...seatsUpTo(65), 256])

const top = (size, format) => ({ size, format })

test.each([
  ['single elimination', single(), 2, 2],
  ['single elimination with a third-place match', single(true), 2, 8],
  ['double elimination', double(), 2, 2],
  ['double elimination without a reset', double(false), 2, 8],
  ['heats of 2', heats(2, 1), 2, 2],
  ['heats of 3 with one going on', heats(3, 1), 3, 8],
  ['heats of 4 with two going on', heats(4, 2), 2, 8],
  ['heats of exactly 4 with three going on', heats(4, 3), 4, 4],
  ['heats of 5 with two going on', heats(5, 2), 4, 6],
  ['heats of 7 with three going on', heats(7, 3), 3, 8],
  ['Swiss in pairs', swiss(2, 4), 2, 2],
  ['Swiss in pairs with a double-elimination cut', swiss(2, 3, top(6, double())), 2, 8],
  ['Swiss at tables of 3', swiss(3, 3), 3, 8],
  ['Swiss at tables of 5 with a cut into heats', swiss(5, 2, top(9, heats(4, 2))), 4, 6],
  ['four groups with one going on', groups(4, 1), 2, 2],
  ['eleven groups with two going on', groups(11, 2, single(true)), 2, 8],
  ['six groups and a double elimination', groups(6, 3, double()), 2, 2],
  ['social pairs with a cut', social(2, 3, top(4, single(true))), 2, 2],
  ['social tables of 5', social(5, 3), 4, 6],
  ['social tables of 7 with a final table', social(7, 2, top(5, heats(5, 1))), 3, 8],
])('%s finishes for every count', (_, format, min, max) => {
  for (const count of COUNTS.slice(min)) {
    const event = finish(start(format, count, { range: { min, max } }), luck(count))
    const finishes = places(event)
    expect(finishes).toHaveLength(count)
    expect(finishes).toEqual(finishes.map((own) => 1 + finishes.filter((it) => it < own).length))

    const rounds = new Map()
    for (const { heat, occupants } of inState(event, 'done')) {
      const round = `${heat.bracket} ${heat.round}`
      rounds.set(round, [...(rounds.get(round) ?? []), occupants])
    }
    for (const tables of rounds.values()) {
      const sizes = tables.map((table) => table.length)
      const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)]
      expect(fewest).toBeGreaterThanOrEqual(Math.max(min, most - 1))
      expect(most).toBeLessThanOrEqual(tableSizeOf(format) === 2 ? 2 : max)
      expect(new Set(tables.flat()).size).toBe(tables.flat().length)
    }
  }
})

test('a round robin has everyone meet once, and nobody twice in a round, for every count', () => {
  for (const count of COUNTS.slice(2)) {
    const event = start(roundRobin(), count)
    const rounds = seatsUpTo(count - 1 + (count % 2)).map((at) => roundRobinPairs(event, at + 1))
    const meetings = rounds.flat().map((pair) => String(pair.toSorted()))
    expect(meetings).toHaveLength((count * (count - 1)) / 2)
    expect(new Set(meetings).size).toBe(meetings.length)
    expect(rounds.filter((pairs) => new Set(pairs.flat()).size < 2 * pairs.length)).toEqual([])
  }
})

// presets.test.ts plays one to its end for every count up to 64.
test('a round robin ends when all have met, with the places that they earned', () => {
  for (const count of [...seatsUpTo(17).slice(2), ...shortOrLong([], [33, 64])]) {
    const event = finish(start(roundRobin(), count))
    expect(event.heats).toHaveLength((count * (count - 1)) / 2)
    expect(event.heats.at(-1).round).toBe(count - 1 + (count % 2))
    expect(rematchesIn(progressOf(event)).size).toBe(0)
    expect(places(event)).toEqual(seatsUpTo(count).map((entrant) => entrant + 1))
  }
})

test('in a double elimination everyone but the champion loses twice', () => {
  for (const count of seatsUpTo(65).slice(2)) {
    const event = finish(start(double(), count), luck(count))
    const losers = inState(event, 'done').map(({ ranking }) => entrantsAmong(ranking)[1])
    for (const [entrant, place] of places(event).entries()) {
      const losses = losers.filter((loser) => loser === entrant).length
      expect(place === 1 ? [0, 1] : [2]).toContain(losses)
    }
  }
})
