import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DATABASE_FILE } from '../../../electron/store/backups/live-file'
import { restoreFolder } from '../../../electron/store/backups/recovery'
import { reading } from './laptop'

const PATIENCE_MS = 30_000

/** What each launch or backup writes for itself. */
const PASSING_TABLES = ['settings', 'devices', 'screen_tokens']

const HALF_WRITTEN = {
  'A finished match has no result, or an open one has.': `
    SELECT id FROM matches WHERE (finished_at IS NOT NULL)
      <> (id IN (SELECT id FROM results WHERE status = 'current'))`,
  'A match has no sitting, or one without its players.': `
    SELECT match_id FROM seats WHERE match_id IN (SELECT id FROM matches WHERE finished_at IS NULL)
      AND (match_id, player_id) NOT IN (
        SELECT match_id, player_id FROM sittings JOIN sitting_players ON sitting_id = id
        WHERE match_id NOT NULL)`,
  'A player is held by a sitting that has no table.': `
    SELECT id FROM sittings JOIN sitting_players ON sitting_id = id WHERE here AND NOT seated`,
  'A result has no players.': `
    SELECT id FROM results WHERE version_id NOT IN (SELECT version_id FROM result_players)`,
  'A row refers to one that is not there.': 'PRAGMA foreign_key_check',
}

export const hasPendingImport = (db) => !!db.prepare('SELECT 1 FROM pending_imports').get()

export function checkSound(db) {
  assert.equal(db.pragma('integrity_check', { simple: true }), 'ok')
  for (const [fault, sql] of Object.entries(HALF_WRITTEN)) {
    assert.deepEqual(db.prepare(sql).all(), [], fault)
  }
}

/** A query for each table's rows, in the columns that it has now. */
export function queriesOf(db, without = []) {
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
  return tables
    .filter((table) => ![...PASSING_TABLES, ...without].includes(table))
    .map((table) => {
      const columns = db.pragma(`table_info(${table})`).map(({ name }) => name)
      return `SELECT ${columns} FROM ${table}`
    })
}

export function digestOf(db, queries = queriesOf(db)) {
  const rows = queries.map((sql) => db.prepare(sql).raw().all())
  return createHash('sha256').update(JSON.stringify(rows)).digest('hex')
}

/** Restores each backup that is new on the shelf into an empty folder, and lends the result. */
export async function restoreNewBackups(laptop, check) {
  const names = readdirSync(laptop.shelf).filter((name) => name.endsWith('.db'))
  const fresh = names.filter((name) => !laptop.restored.has(name))
  for (const name of fresh) {
    const folder = join(laptop.root, 'restored')
    await restoreFolder(folder, join(laptop.shelf, name), Date.now())
    reading(join(folder, DATABASE_FILE), check)
    rmSync(folder, { recursive: true })
    laptop.restored.add(name)
  }
  return fresh.length
}

/** It waits, since a host that has just started may be making its daily backup. */
export async function checkTidy(laptop) {
  const litter = () => [
    ...laptop.drafts(),
    ...(reading(laptop.file, hasPendingImport) ? ['the rows of an import'] : []),
  ]
  const deadline = Date.now() + PATIENCE_MS
  for (let left = litter(); left.length > 0; left = litter()) {
    assert(Date.now() < deadline, `The restart did not clear away ${left.join(', ')}.`)
    await sleep(20)
  }
}
