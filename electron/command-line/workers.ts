import { join } from 'node:path'
import { backupWorkerFrom, workersFrom } from '../app/workers'

export const workers = workersFrom(join(__dirname, 'worker.cjs'))
export const backupWorker = backupWorkerFrom(join(__dirname, 'backup-worker.cjs'))
