import { join } from 'node:path'
import { expect, test } from 'vitest'
import { drawRound } from '@shared/tournament/rounds/next-round'
import { startTournament } from '@shared/tournament/start'
import { out } from '../../../../build/paths.mjs'
import { workersFrom } from '../../../../electron/app/workers'
import { withWorker } from '../../../../electron/platform/workers'
import { withTieBreaks } from '../../../shared/tournament/rules'

test('the bundled worker pairs a Swiss round as the source does', async () => {
  const setup = {
    game: 'Chess',
    range: { min: 2, max: 2 },
    format: { kind: 'swiss', tableSize: 2, rounds: 5, cut: null },
    venue: { tables: 4, screens: 0, decks: 4 },
    rules: withTieBreaks(),
  }
  const tournament = startTournament(setup, 33, 1)
  const draw = await withWorker(
    () => workersFrom(join(out, 'worker.cjs'))('seating'),
    (worker) => worker.call('drawRound', tournament),
  )
  expect(draw).toEqual(drawRound(tournament))
  expect([draw.tables[0], draw.tables.at(-1)]).toEqual([[0, 16], [32]])
})
