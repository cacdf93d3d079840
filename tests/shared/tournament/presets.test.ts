import { expect, test, vi } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { KINDS, ruledOut } from '@shared/tournament/planning/formats'
import { recommend, recommendWithin } from '@shared/tournament/planning/recommend'
import { stepOf } from '@shared/tournament/rounds/next-round'
import { shortOrLong } from '../../run-length'
import { finish, luck, places, start } from './event'
import { occasion } from './planning/occasions'

vi.mock('@shared/seating/annealing', (original) =>
  import('./hasty').then(({ hasty }) => hasty(original)),
)
vi.mock('@shared/seating/difference-search', () => ({ differenceDesign: () => null }))

const EVERY_FIELD = Array.from({ length: 63 }, (_, index) => index + 2)
const RANGES = { 2: { min: 2, max: 2 }, 4: { min: 3, max: 4 }, null: { min: 2, max: 4 } }

const cases = Object.entries(PRESETS).flatMap(([id, rules]) =>
  ['recommended', ...KINDS]
    .filter((kind) => !ruledOut(kind, RANGES[rules.tableSize]))
    .map((kind) => [kind, id]),
)

test.each(cases)(
  '%s finishes under %s, with a place for everybody',
  (kind, id) => {
    const rules = PRESETS[id]
    const range = RANGES[rules.tableSize]
    const some = [2, 3, 4, 5, 7, 14, kind === 'round-robin' ? 17 : 64]
    for (const entrants of shortOrLong(some, EVERY_FIELD).filter((count) => count >= range.min)) {
      const evening = occasion({ entrants, range, rules, atOnce: 32, evening: 600 })
      const { format } =
        kind === 'recommended' ? recommend(evening) : recommendWithin(kind, evening)
      const next = luck(entrants)
      // Scores from 0 to 2, so that ties are common.
      const event = finish(start(format, entrants, { range, rules }), () => next() % 3)
      const all = places(event)
      expect(stepOf(event)).toBe('finished')
      expect(all).toHaveLength(entrants)
      expect(all).toEqual(all.map((own) => 1 + all.filter((other) => other < own).length))
    }
  },
  120_000,
)
