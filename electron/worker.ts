import { parentPort } from 'node:worker_threads'
import { Refusal } from '@shared/base/refusal'
import { ALL_WORK, type WorkName } from './app/all-work'
import type { WorkerAnswer, WorkerCall } from './platform/worker-kinds'
import { perform } from './platform/workers'

const work = ALL_WORK[process.argv.at(-1) as WorkName]()

async function answer({ number, method, args }: WorkerCall): Promise<WorkerAnswer> {
  try {
    return { number, value: await perform(work, method, args) }
  } catch (error) {
    if (!(error instanceof Refusal)) return { number, fault: error as Error }
    return { number, refusal: { code: error.code, message: error.message } }
  }
}

function hear(call: WorkerCall): void {
  void answer(call).then((response) => {
    const port = parentPort ?? (process.parentPort as typeof process.parentPort | undefined)
    if (port) port.postMessage(response)
    else process.send?.(response)
  })
}

// It runs as a thread, as a process of Node's, or as one of Electron's.
if (parentPort) parentPort.on('message', hear)
else if (process.send) process.on('message', hear)
else process.parentPort.on('message', ({ data }) => hear(data as WorkerCall))
