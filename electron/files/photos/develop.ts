import { Refusal, refuse } from '@shared/base/refusal'
import { kindOfPicture, PHOTO_PIXELS, refuseAsNoPicture } from '@shared/decks/photos'
import { encodeJpeg } from './codecs'
import { openJpeg } from './jpeg'
import { orientationIn } from './orientation'
import type { PackedPicture, Pixels } from './pixels'
import { openPng } from './png'
import { squareOf } from './square'
import { openWebp } from './webp'

export interface PhotoFile {
  /** What a refusal calls it: "Ada.jpg". */
  name: string
  bytes: Uint8Array
  /** A lower limit than the usual one. */
  megapixels?: number
}

/** Takes in the 48, 50 and 64 that phones are sold with. */
const MEGAPIXELS = 65
const LONGEST_SIDE = 32_000
/** About twice what the encoder gives for noise. */
const FINISHED_BYTES = 350_000

/**
 * An upright, square, small JPEG with no metadata. One that is all that already comes back as it
 * is, so that a deck loses nothing however often it travels.
 */
export async function develop(file: PhotoFile): Promise<Uint8Array> {
  const { picture, pixels } = await unpacked(file)
  const isFinished =
    picture.isBare &&
    pixels.width === pixels.height &&
    pixels.width <= PHOTO_PIXELS &&
    file.bytes.length <= FINISHED_BYTES
  return isFinished ? file.bytes : encodeJpeg(squareOf(pixels, orientationIn(picture.exif)))
}

async function unpacked(file: PhotoFile): Promise<{ picture: PackedPicture; pixels: Pixels }> {
  try {
    const picture = opened(file)
    return { picture, pixels: await picture.unpack() }
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuseAsNoPicture(file.name, file.bytes)
  }
}

function opened({ name, bytes, megapixels = MEGAPIXELS }: PhotoFile): PackedPicture {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const kind = kindOfPicture(file)
  if (kind === 'jpeg') {
    const jpeg = openJpeg(file)
    if (!jpeg.isCmyk) return within(megapixels, name, jpeg)
    refuse('not-a-picture', `${name} is in a printer’s colours (CMYK). Save it as an RGB picture.`)
  }
  if (kind === 'png') {
    const png = openPng(file)
    // Sixteen bits a colour take twice the memory.
    return within(png.isDeep ? Math.floor(megapixels / 2) : megapixels, name, png)
  }
  if (kind === 'webp') {
    const webp = openWebp(file)
    if (!webp.isAnimated) return within(megapixels, name, webp)
    refuse('not-a-picture', `${name} is an animation. Choose a still photo.`)
  }
  refuseAsNoPicture(name, file)
}

function within(megapixels: number, name: string, picture: PackedPicture): PackedPicture {
  const { width, height } = picture
  if (width * height === 0) throw new Error('The picture is empty.')
  if (width * height <= megapixels * 1e6 && Math.max(width, height) <= LONGEST_SIDE) return picture
  refuse(
    'too-big',
    `${name} is ${width} by ${height} pixels, which is too large to open. Choose a smaller copy.`,
  )
}
