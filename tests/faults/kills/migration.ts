import assert from 'node:assert/strict'
import { readdirSync, rmSync } from 'node:fs'
import { blankDatabase } from '../../../electron/store/database'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { writeOlderSchema } from '../../electron/older-schema'
import { digestOf, queriesOf } from './checks'
import { Laptop, reading } from './laptop'

const BACKUP_DRAFT = /migration\.db\..*\.partial$/
const BACKUP = /migration\.db$/

/** Migrations rewrite these, and the tests of releases check how. */
const REPLACED = ['table_places', 'slips', 'reports', 'report_players']

const schemaOf = (db) => ({
  version: db.pragma('user_version', { simple: true }),
  statements: db.prepare('SELECT sql FROM sqlite_schema ORDER BY name').pluck().all(),
})

/** Starts a second laptop on the same data, as an older schema would hold it. */
export function migration({ laptop: source, luck }, part) {
  const root = `${source.root}-upgraded`
  rmSync(root, { recursive: true, force: true })
  const laptop = new Laptop(source.cli, root)
  const version = 1 + luck.below(MIGRATIONS.length - 1)
  writeOlderSchema(source.file, laptop.file, version)
  const [older, queries] = reading(laptop.file, (db) => [schemaOf(db), queriesOf(db, REPLACED)])
  const rowsIn = (db) => digestOf(db, queries)
  const [rows, newest] = [reading(laptop.file, rowsIn), schemaOf(blankDatabase())]
  const isShelved = (pattern) => readdirSync(laptop.shelf).some((name) => pattern.test(name))

  function stage() {
    const left = laptop.remains(schemaOf)
    const isOld = left.version === version
    assert.deepEqual(left, isOld ? older : newest, 'The migration is half applied.')
    if (part === 'backup') return isShelved(BACKUP_DRAFT) ? 'with its draft on the shelf' : null
    return isOld && isShelved(BACKUP) ? 'between its backup and its commit' : null
  }
  function check() {
    assert.deepEqual(reading(laptop.file, schemaOf), newest, 'The restart did not migrate.')
    assert.equal(reading(laptop.file, rowsIn), rows, 'The migration changed rows.')
    assert(isShelved(BACKUP), 'The migration was made without a backup.')
  }

  const started = laptop.start()
  const backedUp = laptop.touches(laptop.shelf, BACKUP)
  const [begun, done] =
    part === 'backup' ? [laptop.touches(laptop.shelf, BACKUP_DRAFT), backedUp] : [backedUp, started]
  return { laptop, begun, done, alongside: started, stage, check }
}
