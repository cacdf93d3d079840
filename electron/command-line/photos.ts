import { PhotoQueue, PhotoWork } from '../features/decks'
import { workerInThisThread } from '../platform/workers'

/** A command has no match to hold up. */
export const photos = new PhotoQueue(() => workerInThisThread(new PhotoWork()))
