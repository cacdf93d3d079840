import { parentPort, workerData } from 'node:worker_threads'
import { Refusal } from '@shared/engine/refusal'
import { perform, SERVICES, type Request, type Response, type ServiceName } from './work/services'

const service = SERVICES[workerData as ServiceName]()

async function answer({ number, method, args }: Request): Promise<Response> {
  try {
    return { number, value: await perform(service, method, args) }
  } catch (error) {
    if (!(error instanceof Refusal)) return { number, fault: error as Error }
    return { number, refusal: { code: error.code, message: error.message } }
  }
}

parentPort?.on('message', (request: Request) => {
  void answer(request).then((response) => parentPort?.postMessage(response))
})
