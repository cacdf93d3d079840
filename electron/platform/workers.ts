import { Refusal } from '@shared/base/refusal'
import { stopped } from './faults'
import type { Launch, WorkerAnswer } from './worker-kinds'

type Args<Method> = Method extends (...args: infer List) => unknown ? List : never
type Answer<Method> = Method extends (...args: never[]) => infer Value ? Awaited<Value> : never

interface Waiting {
  resolve(value: never): void
  reject(error: Error): void
  progress?: (...figures: unknown[]) => void
}

/**
 * Does the methods of `Work` away from the host's thread. What goes in and comes out is copied,
 * but the last argument may be a function, which hears of progress.
 */
export interface Worker<Work> {
  call<Name extends keyof Work & string>(
    name: Name,
    ...args: Args<Work[Name]>
  ): Promise<Answer<Work[Name]>>
  /** Stops it in mid-call. That call and any later one fail with `reason`. */
  stop(reason?: Refusal): void
}

export type StartWorker<Work> = () => Worker<Work>

/** For work that has no match to hold up, and needs little memory. */
export function workerInThisThread<Work extends object>(work: Work): Worker<Work> {
  let ended: Error | undefined
  return {
    async call(method, ...args) {
      const value = ended ?? (await perform(work, method, args))
      if (ended) throw ended
      return value as never
    },
    stop: (reason = stopped()) => void (ended ??= reason),
  }
}

/** `script` is a worker's bundle, and `name` says which of its workers this is. */
export function launchWorker<Work>(launch: Launch, script: string, name: string): Worker<Work> {
  const waiting = new Map<number, Waiting>()
  let calls = 0
  let ended: Error | null = null

  function end(error: Error): void {
    ended ??= error
    for (const call of waiting.values()) call.reject(ended)
    waiting.clear()
  }

  function answered(answer: WorkerAnswer): void {
    const call = waiting.get(answer.number)
    if ('progress' in answer) return call?.progress?.(...answer.progress)
    waiting.delete(answer.number)
    if ('value' in answer) return call?.resolve(answer.value as never)
    if ('fault' in answer) return call?.reject(answer.fault)
    call?.reject(new Refusal(answer.refusal.code, answer.refusal.message))
  }

  const launched = launch(script, name, { answered, ended: end })
  return {
    call: (method, ...args) =>
      new Promise((resolve, reject) => {
        if (ended) throw ended
        calls += 1
        const wantsProgress = typeof args.at(-1) === 'function'
        const progress = (wantsProgress ? args.pop() : undefined) as Waiting['progress']
        waiting.set(calls, { resolve, reject, progress })
        launched.send({ number: calls, method, args, wantsProgress })
      }),
    stop(reason = stopped()) {
      end(reason)
      launched.stop()
    },
  }
}

/** Starts a worker for one piece of work. */
export async function withWorker<Work, Value>(
  start: StartWorker<Work>,
  work: (worker: Worker<Work>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const worker = start()
  try {
    return await unlessCancelled(worker, signal, () => work(worker))
  } finally {
    worker.stop()
  }
}

/** Stops the worker if `signal` is aborted before the work is done. */
export async function unlessCancelled<Value>(
  worker: Pick<Worker<unknown>, 'stop'>,
  signal: AbortSignal | undefined,
  work: () => Promise<Value>,
): Promise<Value> {
  const cancel = (): void => worker.stop(cancelled())
  if (signal?.aborted) throw cancelled()
  signal?.addEventListener('abort', cancel)
  try {
    return await work()
  } finally {
    signal?.removeEventListener('abort', cancel)
  }
}

export function cancelled(): Refusal {
  return new Refusal('cancelled', 'That was cancelled, and nothing was added.')
}

export function perform(work: object, method: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(work, method) as () => unknown, work, args)
}
