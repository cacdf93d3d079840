import { Refusal } from '@shared/base/refusal'
import { checkPhotoSize } from '@shared/decks/photos'
import type { PhotoFile } from '../../files/photos/develop'
import { unlessCancelled, type StartWorker, type Worker } from '../../platform/workers'
import type { PhotoWork } from './worker'

const IDLE_MS = 2000
const WORKER_GONE = ['stopped', 'cancelled', 'out-of-memory']

/**
 * Takes one photo at a time, since a large one needs hundreds of megabytes. Its worker stays
 * for a run of photos, and then goes and gives the memory back.
 */
export class PhotoQueue {
  private worker: Worker<PhotoWork> | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private closing: NodeJS.Timeout | undefined

  constructor(readonly startWorker: StartWorker<PhotoWork>) {}

  /** Gives a card's JPEG and stores nothing, or throws a `Refusal` that names the file. */
  async develop(file: PhotoFile, signal?: AbortSignal): Promise<Uint8Array> {
    checkPhotoSize(file.name, file.bytes.length)
    const done = this.queue.then(() => {
      clearTimeout(this.closing)
      const worker = (this.worker ??= this.startWorker())
      return unlessCancelled(worker, signal, () => worker.call('develop', file))
    })
    this.queue = done
      .catch((error: unknown) => {
        if (!(error instanceof Refusal) || WORKER_GONE.includes(error.code)) this.close()
      })
      .then(() => (this.closing = setTimeout(() => this.close(), IDLE_MS).unref()))
    return done
  }

  private close(): void {
    this.worker?.stop()
    this.worker = null
  }
}
