import { join } from 'node:path'
import { backupWorkerFrom, workersFrom } from '../app/workers'
import { PhotoQueue, PhotoWork } from '../features/decks'
import { workerInThisThread } from '../platform/workers'

export const workers = workersFrom(join(__dirname, 'worker.cjs'))
export const backupWorker = backupWorkerFrom(join(__dirname, 'backup-worker.cjs'))

/** A command has no match to hold up. */
export const photos = new PhotoQueue(() => workerInThisThread(new PhotoWork()))
