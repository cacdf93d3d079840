import { fork } from 'node:child_process'
import { Worker as Thread } from 'node:worker_threads'
import { Refusal } from '@shared/base/refusal'
import { logIncident } from './log'

export interface WorkerCall {
  number: number
  method: string
  args: unknown[]
  /** Whether a function to tell of progress follows them. */
  wantsProgress: boolean
}

export type WorkerAnswer = { number: number } & (
  | { progress: unknown[] }
  | { value: unknown }
  | { refusal: { code: string; message: string } }
  | { fault: Error }
)

/** A thread or a process that runs one worker. */
interface Launched {
  send(call: WorkerCall): void
  stop(): void
}

interface WorkerEvents {
  answered: (answer: WorkerAnswer) => void
  /** Only the first error counts, and none after `stop`. */
  ended: (error: Error) => void
}

/** `script` is a worker's bundle. */
export type Launch = (script: string, name: string, events: WorkerEvents) => Launched

export const launchThread: Launch = (script, name, { answered, ended }) => {
  const thread = new Thread(script, { argv: [name] })
  thread.on('message', answered).on('error', ended)
  thread.on('exit', () => ended(new Error('A worker thread ended by itself')))
  return { send: (call) => thread.postMessage(call), stop: () => void thread.terminate() }
}

export const launchProcess: Launch = (script, name, { answered, ended }) => {
  const child = fork(script, [name], { serialization: 'advanced', stdio: 'ignore' })
  child.on('message', answered).on('error', ended)
  child.on('exit', () => child.killed || ended(outOfMemory()))
  // A message that cannot be sent means that the process has gone, which `exit` reports.
  return { send: (call) => child.send(call, () => undefined), stop: () => child.kill() }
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
