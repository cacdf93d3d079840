import { readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { setupSchema } from '@shared/tournament/setup'
import { migrate } from '../../../electron/store/database'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { places, points } from '../../shared/tournament/event'

/** The code of schema 9 played and ranked these, with ties, byes, leavers and shuffled tie-breaks. */
const KEPT = readFileSync(
  new URL('../../fixtures/tournaments-schema-9.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test('stored tournaments with rounds rank as they did', () => {
  const db = new Database(':memory:')
  migrate(db, 0, MIGRATIONS.slice(0, 9))
  const add = db.prepare('INSERT INTO tournaments (id, created_at, setup) VALUES (?, ?, ?)')
  KEPT.forEach(({ tournament }, at) => add.run(`t${at}`, at, JSON.stringify(tournament.setup)))
  migrate(db, 9)
  const setups = db.prepare('SELECT setup FROM tournaments ORDER BY created_at').pluck().all()
  db.close()

  expect(setups).toHaveLength(KEPT.length)
  for (const [at, kept] of KEPT.entries()) {
    const tournament = { ...kept.tournament, setup: setupSchema.parse(JSON.parse(setups[at])) }
    expect(places(tournament), `tournament ${at}`).toEqual(kept.places)
    expect(points(tournament)).toEqual(kept.points.map((each) => expect.closeTo(each, 5)))
  }
})
