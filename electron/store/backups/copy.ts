import { randomBytes } from 'node:crypto'
import { closeSync, fsyncSync, openSync } from 'node:fs'
import { mkdtemp, open, readdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import type { Db } from '../database'
import { isDamage } from '../../platform/faults'
import { remove, rename } from '../retrying'
import { addChecksum } from './checksum'

export type OnProgress = (done: number, total: number) => void

/** The key in a backup's `settings` under which it says when it was made. */
export const MADE_AT = 'backupMadeAt'
export const SIDE_FILES = ['-wal', '-shm', '-journal']
const DRAFT = /\.[\da-f]{8}\.partial(-wal|-shm|-journal)?$/
const SCRATCH = /^close-call-copy-(\d+)-\w{6}$/

/** Lends `work` an unused name beside `file`, and deletes whatever it leaves there. */
export async function withDraft<Value>(
  file: string,
  work: (draft: string) => Promise<Value>,
): Promise<Value> {
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`
  try {
    return await work(draft)
  } finally {
    await Promise.allSettled(['', ...SIDE_FILES].map((ending) => remove(draft + ending)))
  }
}

/** Lends `work` the name of a file in a private temporary folder. */
export async function withScratch<Value>(work: (file: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), `close-call-copy-${process.pid}-`))
  try {
    return await work(join(folder, 'backup.db'))
  } finally {
    await remove(folder).catch(() => undefined)
  }
}

/** Deletes the copies of the data that crashes left in the system's temporary folder. */
export async function sweepScratch(): Promise<void> {
  const abandoned = (await readdir(tmpdir()).catch(() => [])).filter((name) => {
    const [, owner] = SCRATCH.exec(name) ?? []
    return owner !== undefined && hasEnded(Number(owner))
  })
  await Promise.allSettled(abandoned.map((name) => remove(join(tmpdir(), name))))
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(pid, 0)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

/** Deletes the drafts that a crash left in a folder. Only the data folder's owner may. */
export async function sweepDrafts(folder: string): Promise<void> {
  const drafts = (await readdir(folder).catch(() => [])).filter((name) => DRAFT.test(name))
  await Promise.allSettled(drafts.map((name) => remove(join(folder, name))))
}

/** After a power cut, `file` is either what it was or the whole of `draft`. */
export async function putInPlace(draft: string, file: string): Promise<void> {
  await sync(draft, 'r+')
  await rename(draft, file)
  // Windows and some network drives cannot sync a folder.
  await sync(dirname(file), 'r').catch(() => undefined)
}

/** For a change of name that has to be on the disk before anything else happens. */
export function syncFolder(folder: string): void {
  let handle: number | undefined
  try {
    handle = openSync(folder, 'r')
    fsyncSync(handle)
  } catch {
    // As in `putInPlace`, not every system can.
  } finally {
    if (handle !== undefined) closeSync(handle)
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}

/** Copies a database in use to one self-contained file. A damaged one is never put in place. */
export function writeCopy(
  db: Db,
  file: string,
  now: number,
  progress?: OnProgress,
  copy = copyAndCheck,
): Promise<void> {
  return withDraft(file, async (draft) => {
    const isSound = await copy(db, draft, now, progress)
    if (!isSound) throw new Database.SqliteError('its copy failed quick_check', 'SQLITE_CORRUPT')
    await addChecksum(draft)
    await putInPlace(draft, file)
  })
}

/** Pages are copied as they are, so a copy is sound only if the database is. */
export async function copyAndCheck(
  db: Db,
  draft: string,
  now: number,
  progress?: OnProgress,
): Promise<boolean> {
  // A copy of the file would miss whatever is still in the write-ahead log.
  const handle = openSync(draft, 'w')
  await copyPages(db, draft, (done, total) => {
    // A move's own sync would wait behind one sync of the whole file.
    fsyncSync(handle)
    progress?.(done, total)
  }).finally(() => closeSync(handle))
  const copy = new Database(draft, { fileMustExist: true })
  try {
    // `putInPlace` syncs it, off this thread.
    copy.pragma('synchronous = OFF')
    // In WAL mode, even reading it would leave two more files beside it.
    copy.pragma('journal_mode = DELETE')
    copy.prepare('INSERT OR REPLACE INTO settings VALUES (?, ?)').run(MADE_AT, String(now))
    return copy.pragma('quick_check', { simple: true }) === 'ok'
  } catch (error) {
    if (isDamage(error)) return false
    throw error
  } finally {
    copy.close()
  }
}

/** Overwrites `file` in one SQLite transaction, a few pages between other work. */
export async function copyPages(db: Db, file: string, progress?: OnProgress): Promise<void> {
  const { totalPages } = await db.backup(file, {
    progress({ totalPages, remainingPages }) {
      progress?.(totalPages - remainingPages, totalPages)
      return 250
    },
  })
  // better-sqlite3 takes a lock that it could not get at the start for a finished copy.
  if (totalPages === 0) throw new Database.SqliteError('database is locked', 'SQLITE_BUSY')
}
