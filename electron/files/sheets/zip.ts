import { gzipSync } from 'node:zlib'
import { unzipSync, type UnzipFileInfo } from 'fflate'
import { refuse } from '@shared/base/refusal'

export interface ZipEntry {
  /** Its place in the archive, since two may have one path. */
  index: number
  path: string
  /** Unpacked, in bytes. `unzip` never gives more. */
  size: number
  checksum: number
}

/** Many programs write UTF-8 without saying so. */
const filenameDecoder = (name: Uint8Array): string => Buffer.from(name).toString()

/** What an archive holds, with nothing unpacked yet. Throws if it is damaged. */
export function zipEntries(zip: Buffer, most = Infinity): ZipEntry[] {
  const listed: UnzipFileInfo[] = []
  const list = (file: UnzipFileInfo): false => {
    if (listed.push(file) > most) refuse('too-big', `It holds more than ${most} files.`)
    return false
  }
  unzipSync(zip, { filenameDecoder, filter: list })

  // fflate checks nothing, and gives no checksums. They are in the records that end the archive.
  let record = zip.length
  const lastFirst = [...listed.entries()].reverse().map(([index, file]) => {
    const { name, size: packed, originalSize, compression } = file
    record = zip.lastIndexOf('PK\x01\x02', record - 1)
    const size = compression === 0 ? packed : originalSize
    // fflate would unpack it to the end, keeping only as much as was declared.
    if (packed > 2 * size + 100) throw new Error('A file is larger than it says.')
    if (!isNamed(zip, zip.readUInt32LE(record + 42), name)) throw new Error('A name has changed.')
    return { index, path: name, size, checksum: zip.readUInt32LE(record + 16) }
  })
  return lastFirst.reverse()
}

/** The contents of some of the entries, in their order. Throws if any is not as it was packed. */
export function unzip(zip: Buffer, entries: readonly ZipEntry[]): Buffer[] {
  const wanted = new Set(entries.map(({ index }) => index))
  let index = 0
  const files = unzipSync(zip, { filenameDecoder, filter: () => wanted.has(index++) })
  return entries.map(({ path, checksum }) => {
    const bytes = files[path]
    if (!bytes || crc32(bytes) !== checksum) throw new Error('A file has changed.')
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  })
}

/** No checksum covers a name, but it is written again before its file. Zip64 says elsewhere where. */
function isNamed(zip: Buffer, fileAt: number, name: string): boolean {
  if (fileAt === 0xffffffff) return true
  return zip.toString('utf8', fileAt + 30, fileAt + 30 + zip.readUInt16LE(fileAt + 26)) === name
}

/** Node 18 has no `zlib.crc32`, but a gzip stream ends with one. */
function crc32(bytes: Uint8Array): number {
  const gzipped = gzipSync(bytes, { level: 0 })
  return gzipped.readUInt32LE(gzipped.length - 8)
}
