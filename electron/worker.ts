import { parentPort } from 'node:worker_threads'
import { Refusal } from '@shared/engine/refusal'
import { perform, SERVICES, type Request, type Response, type ServiceName } from './work/services'

const service = SERVICES[process.argv.at(-1) as ServiceName]()

async function answer({ number, method, args }: Request): Promise<Response> {
  try {
    return { number, value: await perform(service, method, args) }
  } catch (error) {
    if (!(error instanceof Refusal)) return { number, fault: error as Error }
    return { number, refusal: { code: error.code, message: error.message } }
  }
}

function hear(request: Request): void {
  void answer(request).then((response) => {
    const port = parentPort ?? (process.parentPort as typeof process.parentPort | undefined)
    if (port) port.postMessage(response)
    else process.send?.(response)
  })
}

// It runs as a thread, as a process of Node's, or as one of Electron's.
if (parentPort) parentPort.on('message', hear)
else if (process.send) process.on('message', hear)
else process.parentPort.on('message', ({ data }) => hear(data as Request))
