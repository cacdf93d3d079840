import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { Refusal, refuse } from '@shared/base/refusal'
import { storageFault } from '../platform/faults'
import { writeCopy } from './backups/copy'
import { Shelf } from './backups/shelf'
import { examine, migrate, snapshotOf, type Db } from './database'
import { sizeOf } from './file-size'
import { MIGRATIONS } from './migrations'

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
