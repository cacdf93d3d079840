import { createReadStream, existsSync } from 'node:fs'
import { stat, writeFile } from 'node:fs/promises'
import Database from 'better-sqlite3'
import { Refusal, refuse } from '@shared/base/refusal'
import type { BackupContents } from '@shared/protocol/backups'
import { blankDatabase, examine, migrate, type Db, type Flaw } from '../database'
import { fileFault, sqliteCode } from '../../platform/faults'
import { checkBelongsIn } from '../events/restoring'
import { rename } from '../retrying'
import { failsChecksum } from './checksum'
import { MADE_AT, withScratch } from './copy'
import { holdingsOf } from './holdings'

/** The path of a backup, or of an uploaded one in a scratch folder, which may be used up. */
export type BackupSource = string | { upload: string }

const FLAWS: Record<Flaw | 'empty', string> = {
  empty: 'is empty. Choose another backup.',
  damaged: 'is damaged or cut short. Choose another backup.',
  unrecognised: 'is damaged or is not a Close Call backup. Choose another file.',
  foreign: 'is not a Close Call backup. Choose another file.',
  newer: 'is from a newer Close Call. Update the app to restore it.',
}

/** What a backup holds, or a refusal that says why it cannot be restored into `folder`. */
export function checkBackup(
  source: BackupSource,
  folder?: string,
  check = vet,
): Promise<BackupContents> {
  return withScratch((draft) =>
    withWorkingCopy(
      source,
      draft,
      (copy) => {
        if (folder) checkBelongsIn(folder, copy)
        return contentsOf(copy)
      },
      check,
    ),
  )
}

/** Copies a backup to `draft`, checks and migrates the copy, and lends it. */
export async function withWorkingCopy<Value>(
  source: BackupSource,
  draft: string,
  work: (copy: Db) => Value | Promise<Value>,
  check = vet,
): Promise<Value> {
  const name = typeof source === 'string' ? source : 'That file'
  await (typeof source === 'string' ? copyIn(source, draft) : rename(source.upload, draft))
  const flaw = await check(draft)
  if (flaw) refuse('bad-backup', `${name} ${FLAWS[flaw]}`)
  return withCopyOpen(draft, work)
}

/** Checks and migrates a working copy. Gives what is wrong with it, if anything is. */
export async function vet(draft: string): Promise<keyof typeof FLAWS | null> {
  const found = examine(draft, 'integrity_check')
  if (typeof found === 'string') return found
  if (found === 0) return 'empty'
  if (await failsChecksum(draft)) return 'damaged'
  return withCopyOpen(draft, (copy) => (migratesWhole(copy, found) ? null : 'damaged'))
}

/** secure_delete misses what earlier writes left in the unused parts of pages. */
export function vacuum(draft: string): Promise<void> {
  return withCopyOpen(draft, (copy) => void copy.exec('VACUUM'))
}

async function withCopyOpen<Value>(
  draft: string,
  work: (copy: Db) => Value | Promise<Value>,
): Promise<Value> {
  const copy = new Database(draft, { fileMustExist: true })
  try {
    // Whoever keeps the copy syncs it.
    copy.pragma('synchronous = OFF')
    copy.pragma('journal_mode = DELETE')
    copy.pragma('secure_delete = ON')
    copy.pragma('foreign_keys = ON')
    return await work(copy)
  } finally {
    copy.close()
  }
}

function contentsOf(copy: Db): BackupContents {
  const stamp = copy.prepare('SELECT value FROM settings WHERE key = ?').pluck().get(MADE_AT)
  return { ...holdingsOf(copy), madeAt: Number(stamp) || null }
}

/** For a copy that is about to be the data, and so is no longer of any one date. */
export function unstamp(copy: Db): void {
  copy.prepare('DELETE FROM settings WHERE key = ?').run(MADE_AT)
}

async function copyIn(file: string, draft: string): Promise<void> {
  try {
    if (!(await stat(file)).isFile()) refuse('bad-backup', `${file} is not a file.`)
    // A database that was copied by hand has its latest writes beside it.
    for (const ending of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
      // `copyFile` would make the copy of a read-only file read-only.
      await writeFile(draft + ending, createReadStream(file + ending))
    }
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse('bad-backup', `Cannot read ${file}: ${fileFault(error)}.`)
  }
}

/** Sound pages are not enough: the app must find every column, and every row that is referred to. */
function migratesWhole(copy: Db, version: number): boolean {
  const blank = blankDatabase()
  try {
    migrate(copy, version)
    const columns = new Set(columnsOf(copy))
    return (
      columnsOf(blank).every((column) => columns.has(column)) &&
      !copy.prepare('SELECT 1 FROM pragma_foreign_key_check').get() &&
      !copy.prepare('SELECT 1 FROM settings WHERE NOT json_valid(value)').get()
    )
  } catch (error) {
    if (/^SQLITE_(ERROR|CONSTRAINT)/.test(sqliteCode(error) ?? '')) return false
    throw error
  } finally {
    blank.close()
  }
}

function columnsOf(db: Db): unknown[] {
  const sql = `SELECT owner.name || '.' || field.name
               FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field`
  return db.prepare(sql).pluck().all()
}
