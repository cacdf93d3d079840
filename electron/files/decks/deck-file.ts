import { zipSync, type Zippable } from 'fflate'
import { attempt, Refusal, refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { PHOTO_MEGABYTES } from '@shared/decks/photos'
import { DECK_FILE_MEGABYTES } from '@shared/protocol/deck-files'
import { textOf } from '../sheets/text'
import { unzip, zipEntries, type ZipEntry } from '../sheets/zip'
import { MANIFEST_PATH, manifestText, parseManifest, type Manifest } from './deck-file-manifest'

export interface DeckContents extends Manifest {
  /** By the paths that the cards give. */
  photos: Map<string, Uint8Array>
}

export interface DeckFile {
  name: string
  bytes: Uint8Array
}

const MANIFEST_MEGABYTES = 5
/** A full deck, with room for what a Mac adds to each file when it makes an archive. */
const MOST_ENTRIES = 2000
const DAMAGED = 'It is damaged or incomplete. Get another copy of it.'

export function packDeck({ photos, ...manifest }: DeckContents): Uint8Array {
  const files: Zippable = { [MANIFEST_PATH]: Buffer.from(manifestText(manifest)) }
  for (const [path, jpeg] of photos) files[path] = [jpeg, { level: 0 }]
  return zipSync(files)
}

/** Goes by what it holds, since a workbook is a zip too. A damaged one is known by its start. */
export function isDeckFile(bytes: Uint8Array): boolean {
  const zip = bufferOver(bytes)
  if (zip.toString('latin1', 0, 2) !== 'PK') return false
  if (zip.toString('latin1', 30, 30 + MANIFEST_PATH.length) === MANIFEST_PATH) return true
  const entries = attempt(() => entriesOf(zip))
  return !(entries instanceof Refusal) && manifestPathIn(entries) !== undefined
}

/** The photos come out as they went in, unchecked. No path is ever used on the disk. */
export function unpackDeck({ name, bytes }: DeckFile): DeckContents {
  const contents = attempt(() => contentsOf(bufferOver(bytes)))
  if (!(contents instanceof Refusal)) return contents
  refuse(contents.code, `${name} cannot be opened. ${contents.message}`)
}

function contentsOf(zip: Buffer): DeckContents {
  const entries = zip.toString('latin1', 0, 2) === 'PK' ? entriesOf(zip) : new Map<never, never>()
  const path = manifestPathIn(entries)
  if (path === undefined) refuse('not-a-deck', 'It is not a deck file that Close Call saved.')
  const folder = path.slice(0, -MANIFEST_PATH.length)

  let unpackedBytes = 0
  function measured(file: string, megabytes: number): ZipEntry {
    const entry = entries.get((folder + file).normalize())
    if (!entry) refuse('malformed', `${JSON.stringify(file)} is missing from it.`)
    unpackedBytes += entry.size
    if (entry.size > megabytes * 1e6) {
      refuse('too-big', `Its ${JSON.stringify(file)} is larger than ${megabytes} MB.`)
    }
    if (unpackedBytes > DECK_FILE_MEGABYTES * 1e6) {
      refuse('too-big', `It unpacks to more than ${DECK_FILE_MEGABYTES} MB.`)
    }
    return entry
  }

  const json = at(unpacked(zip, [measured(MANIFEST_PATH, MANIFEST_MEGABYTES)]), 0)
  const manifest = parseManifest(textOf(json) ?? '')
  const paths = [...new Set(manifest.cards.flatMap(({ photo }) => photo ?? []))]
  const wanted = paths.map((photo) => measured(photo, PHOTO_MEGABYTES))
  const photos = unpacked(zip, wanted).map((bytes, index) => [at(paths, index), bytes] as const)
  return { ...manifest, photos: new Map(photos) }
}

function entriesOf(zip: Buffer): Map<string, ZipEntry> {
  try {
    const entries = zipEntries(zip, MOST_ENTRIES)
    if (entries.length === 0) throw new Error('The archive has no directory.')
    return new Map(entries.map((entry) => [entry.path.replaceAll('\\', '/').normalize(), entry]))
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse('damaged', DAMAGED)
  }
}

/** A deck that was unpacked and packed again is often inside a folder. */
function manifestPathIn(entries: Map<string, ZipEntry>): string | undefined {
  if (entries.has(MANIFEST_PATH)) return MANIFEST_PATH
  const nested = [...entries.keys()].filter((path) => path.endsWith(`/${MANIFEST_PATH}`))
  return nested.length === 1 ? nested[0] : undefined
}

function unpacked(zip: Buffer, entries: ZipEntry[]): Buffer[] {
  try {
    return unzip(zip, entries)
  } catch {
    refuse('damaged', DAMAGED)
  }
}

function bufferOver({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length)
}
