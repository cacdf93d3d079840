import Database from 'better-sqlite3'
import { isDamage, sqliteCode } from '../platform/faults'
import { sizeOf } from './file-size'
import { MIGRATIONS } from './migrations'

export type Db = Database.Database
/** `unrecognised` is not SQLite at all, or has lost its header. */
export type Flaw = 'damaged' | 'unrecognised' | 'foreign' | 'newer'

/** "ClCa", in the file's header, so that nobody else's database is taken for ours. */
const APPLICATION_ID = 0x436c4361
const PAGE_BYTES = 4096

/** Reads a file as it is now, whatever its owner goes on to write. */
export function snapshotOf(file: string): Db {
  const db = new Database(file, { readonly: true })
  db.exec('BEGIN; SELECT 1 FROM sqlite_schema')
  return db
}

/** Every table and no rows, in memory. */
export function blankDatabase(): Db {
  const db = new Database(':memory:')
  migrate(db, 0)
  return db
}

/** All steps or none: a file left part-way would open in neither the old app nor the new. */
export function migrate(db: Db, version: number, migrations = MIGRATIONS): void {
  if (version === migrations.length) return
  db.transaction(() => {
    for (const sql of migrations.slice(version)) db.exec(sql)
    db.pragma(`application_id = ${APPLICATION_ID}`)
    db.pragma(`user_version = ${migrations.length}`)
  })()
}

/** The file's schema version or what is wrong with it, read without changing a byte. 0 is blank. */
export function examine(
  file: string,
  check: 'quick_check' | 'integrity_check',
  newestVersion = MIGRATIONS.length,
): number | Flaw {
  // SQLite takes a file this short for a new one, and deletes the write-ahead log beside it.
  if (sizeOf(file) <= 1) return sizeOf(file) >= 0 && sizeOf(`${file}-wal`) > 0 ? 'damaged' : 0
  const db = new Database(file, { readonly: true })
  try {
    const read = (pragma: string): unknown => db.pragma(pragma, { simple: true })
    const owner = read('application_id')
    const version = read('user_version') as number
    const isBlank = owner === 0 && version === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get()
    if (owner !== APPLICATION_ID && !isBlank) return 'foreign'
    if (version > newestVersion) return 'newer'
    // SQLite pads a last page that was cut short with zeros, which can pass for data.
    const isCut = check === 'integrity_check' && sizeOf(file) % (read('page_size') as number) !== 0
    return !isCut && read(check) === 'ok' ? version : 'damaged'
  } catch (error) {
    const code = sqliteCode(error)
    // Our file has a rollback journal only while its first page is written, if that is cut short.
    if (code === 'SQLITE_READONLY_ROLLBACK') return sizeOf(file) <= PAGE_BYTES ? 0 : 'foreign'
    if (code === 'SQLITE_NOTADB') return 'unrecognised'
    if (code === 'SQLITE_ERROR' || isDamage(error)) return 'damaged'
    throw error
  } finally {
    db.close()
  }
}
