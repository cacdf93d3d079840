import { Refusal } from '@shared/base/refusal'
import { cancelled, type StartWorker } from '../../platform/workers'
import type { FileImport } from './file-import'
import type { ImportWork, Upload } from './worker'

type Kept = Omit<FileImport, 'choices'> & { id: string; what: Upload['what'] }

/** Keeps the file that is being previewed, in a worker. A new one takes its place. */
export class Uploads {
  private kept: Kept | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private importsAsked = 0

  constructor(private readonly startWorker: StartWorker<ImportWork>) {}

  /** It cuts short a preview of the last file, but waits for an import of it. */
  keep(id: string, upload: Upload): Promise<void> {
    if (this.importsAsked === 0) this.close(gone())
    return this.inTurn(() => {
      this.close(gone())
      this.kept = { id, what: upload.what, name: upload.name, worker: this.startWorker() }
      return this.kept.worker.call('take', upload)
    })
  }

  /** A preview takes many steps, which must not be mixed with another's. */
  preview<Value>(id: string, work: (upload: Kept) => Promise<Value>): Promise<Value> {
    return this.inTurn(() => {
      if (this.kept?.id !== id) throw gone()
      return work(this.kept)
    })
  }

  import<Value>(id: string, work: (upload: Kept) => Promise<Value>): Promise<Value> {
    this.importsAsked += 1
    return this.preview(id, work).finally(() => (this.importsAsked -= 1))
  }

  /** At once, whatever is being done with it. An import that is cut short adds nothing. */
  discard(id: string): void {
    if (this.kept?.id === id) this.close(cancelled())
  }

  close(reason?: Refusal): void {
    this.kept?.worker.stop(reason)
    this.kept = null
  }

  private inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }
}

function gone(): Refusal {
  return new Refusal('no-such-upload', 'Close Call no longer has that file. Choose it again.')
}
