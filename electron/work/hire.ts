import { Refusal } from '@shared/engine/refusal'
import { stopped } from '../store/faults'
import { perform, SERVICES, type Response, type Service, type ServiceName } from './services'
import { startProcess, startThread, type StartWorker } from './workers'

type Args<Method> = Method extends (...args: infer List) => unknown ? List : never
type Answer<Method> = Method extends (...args: never[]) => infer Value ? Awaited<Value> : never

/** A service that keeps its state between calls. What goes in and comes out is copied. */
export interface Hired<S> {
  call<Name extends keyof S & string>(name: Name, ...args: Args<S[Name]>): Promise<Answer<S[Name]>>
  /** Stops it in mid-call. That call and any later one fail with `reason`. */
  dismiss(reason?: Refusal): void
}

export type Hire = <Name extends ServiceName>(name: Name) => Hired<Service<Name>>

/**
 * A thread that runs out of memory can abort its whole process, whatever its `resourceLimits`, so
 * the services that open files get processes.
 */
const OPEN_FILES: ServiceName[] = ['import', 'photo']

/** For work that has no match to hold up, and needs little memory. */
export const hireInThisThread: Hire = (name) => {
  const service = SERVICES[name]()
  let ended: Error | undefined
  return {
    async call(method, ...args) {
      const value = ended ?? (await perform(service, method, args))
      if (ended) throw ended
      return value as never
    },
    dismiss: (reason = stopped()) => void (ended ??= reason),
  }
}

/** Gives each service a worker of its own, which runs `script`, the bundle of `worker.ts`. */
export function hireWorkers(script: string, asProcess: StartWorker = startProcess): Hire {
  return (name) => {
    const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>()
    let calls = 0
    let ended: Error | null = null

    function end(error: Error): void {
      ended ??= error
      for (const call of waiting.values()) call.reject(ended)
      waiting.clear()
    }

    function answered(response: Response): void {
      const call = waiting.get(response.number)
      waiting.delete(response.number)
      if ('value' in response) return call?.resolve(response.value as never)
      if ('fault' in response) return call?.reject(response.fault)
      call?.reject(new Refusal(response.refusal.code, response.refusal.message))
    }

    const start = OPEN_FILES.includes(name) ? asProcess : startThread
    const worker = start(script, name, { answered, ended: end })
    return {
      call: (method, ...args) =>
        new Promise((resolve, reject) => {
          if (ended) throw ended
          calls += 1
          waiting.set(calls, { resolve, reject })
          worker.send({ number: calls, method, args })
        }),
      dismiss(reason = stopped()) {
        end(reason)
        worker.stop()
      },
    }
  }
}

/** Hires a service for one piece of work. */
export async function withService<Name extends ServiceName, Value>(
  hire: Hire,
  name: Name,
  work: (service: Hired<Service<Name>>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const service = hire(name)
  try {
    return await unlessCancelled(service, signal, () => work(service))
  } finally {
    service.dismiss()
  }
}

/** Dismisses the service if `signal` is aborted before the work is done. */
export async function unlessCancelled<Value>(
  service: Pick<Hired<unknown>, 'dismiss'>,
  signal: AbortSignal | undefined,
  work: () => Promise<Value>,
): Promise<Value> {
  const cancel = (): void => service.dismiss(cancelled())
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
