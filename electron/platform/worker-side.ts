import { parentPort } from 'node:worker_threads'
import { Refusal } from '@shared/base/refusal'
import type { WorkerAnswer, WorkerCall } from './worker-kinds'
import { perform } from './workers'

/** Makes this a worker that does `work`, be it a thread, a process of Node's, or one of Electron's. */
export function answerCalls(work: object | Promise<object>): void {
  const hear = (call: WorkerCall): void => void answer(work, call).then(send)
  if (parentPort) parentPort.on('message', hear)
  else if (process.send) process.on('message', hear)
  else process.parentPort.on('message', ({ data }) => hear(data as WorkerCall))
}

async function answer(work: object | Promise<object>, call: WorkerCall): Promise<WorkerAnswer> {
  const { number, method, args, wantsProgress } = call
  const report = (...progress: unknown[]): void => send({ number, progress })
  try {
    return {
      number,
      value: await perform(await work, method, wantsProgress ? [...args, report] : args),
    }
  } catch (error) {
    if (!(error instanceof Refusal)) return { number, fault: error as Error }
    return { number, refusal: { code: error.code, message: error.message } }
  }
}

function send(answer: WorkerAnswer): void {
  const port = parentPort ?? (process.parentPort as typeof process.parentPort | undefined)
  if (port) port.postMessage(answer)
  else process.send?.(answer)
}
