import type { Db } from '../database'
import { saveIfPossible, stopped } from '../../platform/faults'

const RETRY_MS = 1000

/** Leaves no trace in a database's files of what has been deleted or overwritten. */
export function scrub(db: Db): void {
  if (!db.open) throw stopped()
  // Rows that moved between pages leave copies which secure_delete does not reach.
  db.exec('VACUUM')
  emptyLog(db)
}

/** The old pages stay while another process reads them: an export, or a killed host's worker. */
function emptyLog(db: Db): void {
  if (!db.open || tryCheckpoint(db)) return
  setTimeout(() => saveIfPossible(() => emptyLog(db)), RETRY_MS).unref()
}

/** Says whether it worked. It does not wait for a reader, since every deal would wait too. */
function tryCheckpoint(db: Db): boolean {
  const patience = db.pragma('busy_timeout', { simple: true }) as number
  db.pragma('busy_timeout = 0')
  try {
    return db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
  } finally {
    db.pragma(`busy_timeout = ${patience}`)
  }
}
