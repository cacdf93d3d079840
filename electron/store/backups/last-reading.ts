import { open, type FileHandle } from 'node:fs/promises'
import { Readable } from 'node:stream'

const FREED_AT_A_TIME = 1 << 20

/** Streams a scratch file that is about to be deleted, and then gives its space back. */
export async function lastReadingOf(file: string): Promise<Readable> {
  const handle = await open(file, 'r+')
  return new Readable({
    read(size) {
      handle.read(Buffer.allocUnsafe(size)).then(
        ({ buffer, bytesRead }) => this.push(bytesRead > 0 ? buffer.subarray(0, bytesRead) : null),
        (error: Error) => this.destroy(error),
      )
    },
    destroy(error, done) {
      done(error)
      // Closing it frees whatever is left.
      void shrink(handle)
        .finally(() => handle.close())
        .catch(() => undefined)
    },
  })
}

/** A move's own sync would wait while the system freed a large file in one go. */
async function shrink(handle: FileHandle): Promise<void> {
  const { size } = await handle.stat()
  for (let left = size - FREED_AT_A_TIME; left > 0; left -= FREED_AT_A_TIME) {
    await handle.truncate(left)
  }
}
