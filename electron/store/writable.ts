import { accessSync, constants, existsSync } from 'node:fs'
import { join } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { DATABASE_FILE } from './backups/live-file'

const FILES = [DATABASE_FILE, `${DATABASE_FILE}-wal`, `${DATABASE_FILE}-shm`, 'lock.db']

/** SQLite opens a read-only file without a word, and the host would learn of it at the first deal. */
export function checkWritable(folder: string): void {
  for (const path of [folder, ...FILES.map((name) => join(folder, name))].filter(existsSync)) {
    try {
      accessSync(path, constants.W_OK)
    } catch {
      const what = path === folder ? 'it' : path
      const advice = 'Allow writing to it, or copy the folder elsewhere and open that with --data.'
      refuse('data-folder', `Cannot keep data in ${folder}: ${what} is read-only. ${advice}`)
    }
  }
}
