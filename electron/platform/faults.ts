import { Refusal, refuse } from '@shared/base/refusal'

const CAUSES: [prefix: string, cause: string][] = [
  ['SQLITE_FULL', 'the disk is full'],
  ['SQLITE_READONLY', 'the data folder is read-only'],
  ['SQLITE_CANTOPEN', 'the data folder cannot be written to'],
  ['SQLITE_IOERR', 'the disk is full or cannot be written to'],
  ['SQLITE_BUSY', 'another program is using the database'],
  ['SQLITE_CORRUPT', 'the database is damaged'],
]

const FILE_CAUSES: Record<string, string> = {
  EEXIST: 'it is not a folder',
  ENOTDIR: 'it is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk takes no file that large',
}

export function sqliteCode(error: unknown): string | null {
  const isSqlites = error instanceof Error && error.name === 'SqliteError' && 'code' in error
  return isSqlites ? String(error.code) : null
}

export function isDamage(error: unknown): boolean {
  return sqliteCode(error)?.startsWith('SQLITE_CORRUPT') ?? false
}

/** Why SQLite failed, in the host's words. Null for an error that is not SQLite's. */
export function storageFault(error: unknown): string | null {
  const code = sqliteCode(error)
  if (code === null) return null
  const known = CAUSES.find(([prefix]) => code.startsWith(prefix))
  return known?.[1] ?? `the database said "${(error as Error).message}"`
}

/** Why work on a file or folder failed, whether or not SQLite was doing it. */
export function fileFault(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return storageFault(error) ?? FILE_CAUSES[code] ?? message
}

/** For long work, which goes on between moves and so can be overtaken by a quit. */
export function stopped(): Refusal {
  return new Refusal('stopped', 'Close Call stopped before that was done.')
}

export function refuseFolder(folder: string, error: unknown): never {
  const advice = 'Put that right, and open Close Call again.'
  refuse('data-folder', `Cannot keep data in ${folder}: ${fileFault(error)}. ${advice}`)
}

/** Whether the disk is to blame, so that `fileFault` says all there is to say. */
export function isDiskFault(error: unknown): boolean {
  const isFileFault = error instanceof Error && 'code' in error && String(error.code) in FILE_CAUSES
  return isFileFault || sqliteCode(error) !== null
}

/** For a write that is only a convenience, so that a full disk keeps nobody out. */
export function saveIfPossible(write: () => void): void {
  try {
    write()
  } catch (error) {
    const isBarred = error instanceof Refusal && error.code === 'not-saved'
    if (sqliteCode(error) === null && !isBarred) throw error
  }
}
