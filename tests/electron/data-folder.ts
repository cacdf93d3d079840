import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { blankDatabase } from '../../electron/store/database'
import { DATABASE_FILE } from '../../electron/store/store'

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'close-call-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

export const databaseIn = (folder) => join(folder, DATABASE_FILE)

const blank = blankDatabase()
const MIGRATED = blank.serialize()
blank.close()

/** A data folder as a first launch leaves it. Migrating each would be a fifth of a host test. */
export function migratedFolder() {
  const folder = tempFolder()
  writeFileSync(databaseIn(folder), MIGRATED)
  return folder
}

/** Opens a file as another program would, so that it sees only what was committed. */
export function withDatabase(file, work) {
  const db = new Database(file)
  try {
    return work(db)
  } finally {
    db.close()
  }
}

export function rows(folder, sql) {
  return withDatabase(databaseIn(folder), (db) => db.prepare(sql).all())
}

export function execute(folder, sql) {
  withDatabase(databaseIn(folder), (db) => db.exec(sql))
}

export function everyRow(folder) {
  return withDatabase(databaseIn(folder), (db) => {
    const all = (sql) => db.prepare(sql).all()
    const tables = all(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
    return Object.fromEntries(tables.map(({ name }) => [name, all(`SELECT * FROM ${name}`)]))
  })
}

/** Has SQLite itself fail every write of one kind, such as `INSERT ON moves`. Returns the cure. */
export function failEvery(folder, write) {
  execute(folder, `CREATE TRIGGER fault BEFORE ${write} BEGIN SELECT RAISE(ABORT, 'fault'); END`)
  return () => execute(folder, 'DROP TRIGGER fault')
}

export function filesHolding(folder, pattern) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
  return files
    .filter((file) => file.isFile() && file.name !== 'lock.db' && !file.name.endsWith('-shm'))
    .filter((file) => pattern.test(readFileSync(join(file.parentPath, file.name), 'latin1')))
    .map((file) => file.name)
}
