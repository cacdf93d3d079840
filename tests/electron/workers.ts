import { ALL_WORK } from '../../electron/app/all-work'
import { workerInThisThread } from '../../electron/platform/workers'

export const inThisThread = (name) => workerInThisThread(ALL_WORK[name]())
