import { launchProcess, launchThread, type Launch } from '../platform/worker-kinds'
import { launchWorker, type StartWorker, type Worker } from '../platform/workers'
import type { BackupWork } from '../store/backups/work'
import type { WorkName, WorkOf } from './all-work'

export type Workers = <Name extends WorkName>(name: Name) => Worker<WorkOf<Name>>

/**
 * A thread that runs out of memory can abort its whole process, whatever its `resourceLimits`, so
 * the workers that open files get processes.
 */
const OPEN_FILES: WorkName[] = ['import', 'photo']

/** `script` is the bundle of `worker.ts`. */
export function workersFrom(script: string, asProcess: Launch = launchProcess): Workers {
  return (name) => launchWorker(OPEN_FILES.includes(name) ? asProcess : launchThread, script, name)
}

/** `script` is the bundle of `backup-worker.ts`. Unlike a thread, a process can be stopped inside SQLite. */
export function backupWorkerFrom(
  script: string,
  asProcess = launchProcess,
): StartWorker<BackupWork> {
  return () => launchWorker(asProcess, script, 'backup')
}
