import { createHash } from 'node:crypto'
import { open, type FileHandle } from 'node:fs/promises'

const MARK = Buffer.from('Close Call SHA-256 ')
/** A whole page, after the last that the header counts, which is where SQLite stops reading. */
const TRAILER_BYTES = 4096
/** Where the header counts the commits made to the file. */
const COUNTER_AT = 24
const COUNTER_BYTES = 4

/** For a finished backup. SQLite's own checks do not see a changed name or score. */
export function addChecksum(file: string): Promise<void> {
  return withFile(file, 'a+', async (handle, size) => {
    const parts = [await headingOf(handle), await digestOf(handle, size)]
    await handle.appendFile(Buffer.concat(parts, TRAILER_BYTES))
  })
}

/** A database that was copied by hand, or has since been edited with SQLite, has none to fail. */
export function failsChecksum(file: string): Promise<boolean> {
  return withFile(file, 'r', async (handle, size) => {
    const trailerAt = size - TRAILER_BYTES
    if (trailerAt <= 0) return false
    const heading = await headingOf(handle)
    if (!heading.equals(await bytesAt(handle, trailerAt, heading.length))) return false
    const digest = await digestOf(handle, trailerAt)
    return !digest.equals(await bytesAt(handle, trailerAt + heading.length, digest.length))
  })
}

async function headingOf(handle: FileHandle): Promise<Buffer> {
  return Buffer.concat([MARK, await bytesAt(handle, COUNTER_AT, COUNTER_BYTES)])
}

async function digestOf(handle: FileHandle, size: number): Promise<Buffer> {
  const hash = createHash('sha256')
  // One buffer throughout, since collecting a file's worth of them would hold up a deal.
  const part = Buffer.alloc(Math.min(size, 1 << 20))
  for (let at = 0; at < size; at += part.length) {
    const { bytesRead } = await handle.read(part, 0, Math.min(part.length, size - at), at)
    hash.update(part.subarray(0, bytesRead))
  }
  return hash.digest()
}

async function bytesAt(handle: FileHandle, at: number, length: number): Promise<Buffer> {
  return (await handle.read(Buffer.alloc(length), 0, length, at)).buffer
}

async function withFile<Value>(
  file: string,
  flags: string,
  work: (handle: FileHandle, size: number) => Promise<Value>,
): Promise<Value> {
  const handle = await open(file, flags)
  try {
    return await work(handle, (await handle.stat()).size)
  } finally {
    await handle.close()
  }
}
