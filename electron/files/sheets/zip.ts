import { gzipSync, inflateRawSync } from 'node:zlib'
import { refuse } from '@shared/base/refusal'

const ENTRY_MARK = 0x02014b50
/** Stands where a number is kept in a Zip64 record instead. */
const ELSEWHERE = 0xffffffff
const COUNT_ELSEWHERE = 0xffff

export interface ZipEntry {
  path: string
  /** Unpacked, in bytes. `unpack` throws sooner than give more. */
  size: number
  /** Throws if it is not as it was packed. */
  unpack(): Buffer
}

/** What an archive holds, with nothing unpacked yet. Throws if it is damaged. */
export function zipEntries(zip: Buffer, most = Infinity): ZipEntry[] {
  const end = zip.lastIndexOf('PK\x05\x06')
  let at = zip.readUInt32LE(end < 0 ? zip.length : end + 16)
  if (at === ELSEWHERE) at = Number(zip.readBigUInt64LE(zip.lastIndexOf('PK\x06\x06') + 48))

  const entries: ZipEntry[] = []
  while (zip.readUInt32LE(at) === ENTRY_MARK) {
    if (entries.length === most) refuse('too-big', `It holds more than ${most} files.`)
    const extrasAt = at + 46 + zip.readUInt16LE(at + 28)
    const extras = zip.subarray(extrasAt, extrasAt + zip.readUInt16LE(at + 30))
    const numbers = [24, 20, 42].map((offset) => zip.readUInt32LE(at + offset))
    const [size = 0, packedSize = 0, fileAt = 0] = widened(numbers, extras)
    const isStored = zip.readUInt16LE(at + 10) === 0
    const checksum = zip.readUInt32LE(at + 16)
    // No checksum covers a name, but it is written twice.
    const path = zip.toString('utf8', at + 46, extrasAt)
    const nameEnd = fileAt + 30 + zip.readUInt16LE(fileAt + 26)
    if (zip.toString('utf8', fileAt + 30, nameEnd) !== path) throw new Error('A name has changed.')
    entries.push({
      path,
      size: isStored ? packedSize : size,
      unpack() {
        const start = nameEnd + zip.readUInt16LE(fileAt + 28)
        const packed = zip.subarray(start, start + packedSize)
        const bytes = isStored
          ? packed
          : inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 })
        if (crc32(bytes) !== checksum) throw new Error('A file has changed.')
        return bytes
      },
    })
    at = extrasAt + extras.length + zip.readUInt16LE(at + 32)
  }
  const count = zip.readUInt16LE(end + 10)
  if (count !== entries.length && count !== COUNT_ELSEWHERE) throw new Error('A file is missing.')
  return entries
}

/** Node 18 has no `zlib.crc32`, but a gzip stream ends with one. */
function crc32(bytes: Buffer): number {
  const gzipped = gzipSync(bytes, { level: 0 })
  return gzipped.readUInt32LE(gzipped.length - 8)
}

function widened(numbers: number[], extras: Buffer): number[] {
  if (!numbers.includes(ELSEWHERE)) return numbers
  let at = 0
  while (extras.readUInt16LE(at) !== 1) at += 4 + extras.readUInt16LE(at + 2)
  at -= 4
  return numbers.map((number) =>
    number === ELSEWHERE ? Number(extras.readBigUInt64LE((at += 8))) : number,
  )
}
