import { join } from 'node:path'
import Database from 'better-sqlite3'
import { refuse } from '@shared/base/refusal'
import { sqliteCode } from '../platform/faults'

/** Makes this process the folder's one owner until it lets go. A crash lets go too. */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'lock.db'), { timeout: 0 })
  try {
    lock.exec('BEGIN EXCLUSIVE')
  } catch (error) {
    lock.close()
    if (sqliteCode(error) === 'SQLITE_NOTADB') {
      refuse('damaged-lock', `${lock.name} is damaged. It holds no data, so delete it.`)
    }
    if (sqliteCode(error) !== 'SQLITE_BUSY') throw error
    refuse('folder-in-use', `Close Call is already open on ${folder}. Close it first.`)
  }
  return () => lock.close()
}
