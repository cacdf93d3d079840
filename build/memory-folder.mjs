import { existsSync, statfsSync } from 'node:fs'

const FOLDER = '/dev/shm'
/** A container often has only 64 MB there. */
const LEAST_FREE_BYTES = 2e9

/**
 * Puts the temporary files of all that this process starts in memory, if the system has such a
 * folder and no other was chosen. On a disk, the tests' databases wait for every commit.
 * @returns {void}
 */
export function keepTemporaryFilesInMemory() {
  if (process.env.TMPDIR || !existsSync(FOLDER)) return
  const { bavail, bsize } = statfsSync(FOLDER)
  if (bavail * bsize >= LEAST_FREE_BYTES) process.env.TMPDIR = FOLDER
}
