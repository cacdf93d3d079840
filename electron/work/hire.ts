import { Worker } from 'node:worker_threads'
import { Refusal } from '@shared/engine/refusal'
import { stopped } from '../store/faults'
import { perform, SERVICES, type Response, type Service, type ServiceName } from './services'

type Args<Method> = Method extends (...args: infer List) => unknown ? List : never
type Answer<Method> = Method extends (...args: never[]) => infer Value ? Awaited<Value> : never

/** A service that keeps its state between calls. What goes in and comes out is copied. */
export interface Hired<S> {
  call<Name extends keyof S & string>(name: Name, ...args: Args<S[Name]>): Promise<Answer<S[Name]>>
  dismiss(): void
}

export type Hire = <Name extends ServiceName>(name: Name) => Hired<Service<Name>>

/** For the command line, which has no match to hold up. */
export const hireInThisThread: Hire = (name) => {
  const service = SERVICES[name]()
  return {
    call: async (method, ...args) => (await perform(service, method, args)) as never,
    dismiss: () => undefined,
  }
}

/** Gives each service a thread of its own, which runs `script`, the bundle of `worker.ts`. */
export function hireThreads(script: string): Hire {
  return (name) => {
    const worker = new Worker(script, { workerData: name })
    const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>()
    let calls = 0
    let ended: Error | null = null

    function end(error: Error): void {
      ended ??= error
      for (const call of waiting.values()) call.reject(ended)
      waiting.clear()
    }

    worker.on('error', end)
    worker.on('exit', () => end(new Error('A worker thread ended by itself')))
    worker.on('message', (response: Response) => {
      const call = waiting.get(response.number)
      waiting.delete(response.number)
      if ('value' in response) return call?.resolve(response.value as never)
      if ('fault' in response) return call?.reject(response.fault)
      call?.reject(new Refusal(response.refusal.code, response.refusal.message))
    })

    return {
      call: (method, ...args) =>
        new Promise((resolve, reject) => {
          if (ended) throw ended
          calls += 1
          waiting.set(calls, { resolve, reject })
          worker.postMessage({ number: calls, method, args })
        }),
      dismiss() {
        ended ??= stopped()
        void worker.terminate()
      },
    }
  }
}

/** Hires a service for one piece of work. */
export async function withService<Name extends ServiceName, Value>(
  hire: Hire,
  name: Name,
  work: (service: Hired<Service<Name>>) => Promise<Value>,
): Promise<Value> {
  const service = hire(name)
  try {
    return await work(service)
  } finally {
    service.dismiss()
  }
}
