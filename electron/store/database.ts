import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { Refusal, refuse } from '@shared/base/refusal'
import { snapshotOf, writeCopy } from './backups/copy'
import { Shelf } from './backups/shelf'
import { isDamage, sqliteCode, storageFault } from '../platform/faults'
import { sizeOf } from './file-size'
import { MIGRATIONS } from './migrations'

export type Db = Database.Database
/** `unrecognised` is not SQLite at all, or has lost its header. */
export type Flaw = 'damaged' | 'unrecognised' | 'foreign' | 'newer'

/** "ClCa", in the file's header, so that nobody else's database is taken for ours. */
const APPLICATION_ID = 0x436c4361
const PAGE_BYTES = 4096

/** The refusal that a backup can cure. */
export class DamagedData extends Refusal {
  constructor(
    readonly finding: string,
    advice: string,
  ) {
    super('damaged-database', `${finding} ${advice}`)
  }
}

export async function openDatabase(
  file: string,
  migrations = MIGRATIONS,
  now = Date.now(),
): Promise<Db> {
  const version = trustedVersion(file, migrations.length)
  const db = new Database(file, { timeout: 1000 })
  try {
    db.pragma('journal_mode = WAL')
    // After WAL, which makes better-sqlite3 fall back to NORMAL: that loses commits in a power cut.
    db.pragma('synchronous = FULL')
    // A plain fsync on macOS stops at the drive's cache.
    db.pragma('fullfsync = ON')
    // A deleted name must not linger in a free page.
    db.pragma('secure_delete = ON')
    db.pragma('foreign_keys = ON')
    if (version > 0 && version < migrations.length) {
      await new Shelf(dirname(file)).add('migration', now, (copy) => writeCopy(db, copy, now))
    }
    try {
      migrate(db, version, migrations)
    } catch (error) {
      const fault = storageFault(error)
      if (!fault) throw error
      refuse('migration', `${file} could not be updated, and was left as it was: ${fault}.`)
    }
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

/** For a file that another process owns. */
export function openSnapshot(file: string): Db {
  if (trustedVersion(file, MIGRATIONS.length) < MIGRATIONS.length) {
    refuse('folder-in-use', `An older Close Call is open on ${dirname(file)}. Close it first.`)
  }
  return snapshotOf(file)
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

function trustedVersion(file: string, newestVersion: number): number {
  const found = examine(file, 'quick_check', newestVersion)
  if (typeof found === 'number' && found > 0) return found
  if (found === 'newer') {
    refuse('newer-database', `${file} is from a newer Close Call. Update the app to open it.`)
  }
  if (found === 'foreign') {
    const finding = `${file} is not a Close Call database, and was left untouched.`
    refuse('foreign-database', `${finding} Use another folder.`)
  }

  const hasBackups = new Shelf(dirname(file)).list().length > 0
  const advice = hasBackups
    ? 'Open Close Call to be offered a backup.'
    : 'Restore a backup with close-call restore, or move it away to start afresh.'
  if (typeof found !== 'number') {
    const state = found === 'damaged' ? 'damaged' : 'damaged or is not a Close Call database'
    throw new DamagedData(`${file} is ${state}, and was left untouched.`, advice)
  }
  // Starting afresh would hide the loss, and in time thin out the backups that could mend it.
  if (!hasBackups) return 0
  throw new DamagedData(`${file} is ${sizeOf(file) < 0 ? 'missing' : 'empty'}.`, advice)
}
