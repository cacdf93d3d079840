import { fork } from 'node:child_process'
import { Worker as Thread } from 'node:worker_threads'
import { Refusal } from '@shared/engine/refusal'
import { logIncident } from '../log/log'
import type { Request, Response, ServiceName } from './services'

/** A thread or a process that runs one service. */
export interface Worker {
  send(request: Request): void
  stop(): void
}

export interface WorkerEvents {
  answered: (response: Response) => void
  /** Only the first error counts, and none after `stop`. */
  ended: (error: Error) => void
}

/** `script` is the bundle of `worker.ts`. */
export type StartWorker = (script: string, name: ServiceName, events: WorkerEvents) => Worker

export const startThread: StartWorker = (script, name, { answered, ended }) => {
  const thread = new Thread(script, { argv: [name] })
  thread.on('message', answered).on('error', ended)
  thread.on('exit', () => ended(new Error('A worker thread ended by itself')))
  return { send: (request) => thread.postMessage(request), stop: () => void thread.terminate() }
}

export const startProcess: StartWorker = (script, name, { answered, ended }) => {
  const child = fork(script, [name], { serialization: 'advanced', stdio: 'ignore' })
  child.on('message', answered).on('error', ended)
  child.on('exit', () => child.killed || ended(outOfMemory()))
  // A message that cannot be sent means that the process has gone, which `exit` reports.
  return { send: (request) => child.send(request, () => undefined), stop: () => child.kill() }
}

/** A worker answers its own errors, so what ends its process is V8 or the system, for memory. */
export function outOfMemory(): Refusal {
  logIncident('A process that reads files ended by itself')
  return new Refusal(
    'out-of-memory',
    'Reading that file took more memory than this computer could spare. Nothing was changed. ' +
      'Close other programs and try again, or use a smaller file.',
  )
}
