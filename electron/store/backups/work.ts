import { logError } from '../../platform/log'
import { withWorker, type StartWorker, type Worker } from '../../platform/workers'
import { snapshotOf } from '../database'
import { isLarge } from '../file-size'
import { copyAndCheck, type OnProgress } from './copy'
import { vacuum, vet } from './working-copy'

/** The work that goes through a whole database. Doing any of it a second time does no harm. */
export const ON_THIS_THREAD = { copy: copyAndCheck, vet, vacuum }

/** The same as a worker does it, which has to open the database for itself. */
export const BACKUP_WORK = {
  ...ON_THIS_THREAD,
  copy(file: string, draft: string, now: number, progress?: OnProgress): Promise<boolean> {
    const db = snapshotOf(file)
    return copyAndCheck(db, draft, now, progress).finally(() => db.close())
  },
}

export type BackupWork = typeof BACKUP_WORK

/**
 * SQLite checks a file in one call that nothing can interrupt, so a large one goes to a worker.
 * Whatever fails there is done again here, which either works or throws the true cause.
 */
export function sharedWith(start: StartWorker<BackupWork>): typeof ON_THIS_THREAD {
  async function run<Value>(
    file: string,
    there: (worker: Worker<BackupWork>) => Promise<Value>,
    here: () => Promise<Value>,
  ): Promise<Value> {
    if (!isLarge(file)) return here()
    try {
      return await withWorker(start, there)
    } catch (error) {
      const value = await here()
      // Had that failed too, as it does at a quit, the worker would not be to blame.
      logError('The backup worker failed', error)
      return value
    }
  }

  return {
    copy: (db, ...rest) =>
      run(
        db.name,
        (worker) => worker.call('copy', db.name, ...rest),
        () => copyAndCheck(db, ...rest),
      ),
    vet: (file) =>
      run(
        file,
        (worker) => worker.call('vet', file),
        () => vet(file),
      ),
    vacuum: (file) =>
      run(
        file,
        (worker) => worker.call('vacuum', file),
        () => vacuum(file),
      ),
  }
}
