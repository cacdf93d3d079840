import { join } from 'node:path'
import { workersFrom } from '../app/workers'
import { PhotoQueue, PhotoWork } from '../features/decks'
import { workerInThisThread } from '../platform/workers'

export const workers = workersFrom(join(__dirname, 'worker.cjs'))

/** A command has no match to hold up. */
export const photos = new PhotoQueue(() => workerInThisThread(new PhotoWork()))
