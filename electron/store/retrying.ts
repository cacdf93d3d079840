import { rename as renameOnce, rm } from 'node:fs/promises'
import { setTimeout as pause } from 'node:timers/promises'

/*
 * On Windows, a file cannot be renamed or deleted while a virus scanner, the search indexer or a
 * sync client has it open, and they open whatever has just been written.
 */

const HELD = ['EPERM', 'EBUSY', 'ENOTEMPTY', ...(process.platform === 'win32' ? ['EACCES'] : [])]
/** Ten seconds in all. */
const PAUSES_MS = [10, 20, 70, 100, 300, 500, 1000, 2000, 3000, 3000]

/** Takes the place of any file at `to`. */
export function rename(from: string, to: string): Promise<void> {
  return onceFree(() => renameOnce(from, to))
}

/** Deletes a file or a whole folder, if it is there. */
export function remove(path: string): Promise<void> {
  return onceFree(() => rm(path, { recursive: true, force: true }))
}

async function onceFree(work: () => Promise<void>): Promise<void> {
  for (const ms of PAUSES_MS) {
    try {
      return await work()
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      await pause(ms)
    }
  }
  return work()
}
