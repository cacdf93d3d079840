import { refuse } from '../base/refusal'

const PREFIX = 'photo-'

/** How each kind of file begins, in hexadecimal. */
const SIGNATURES = {
  jpeg: /^ffd8ff/,
  png: /^89504e470d0a1a0a/,
  webp: /^52494646.{8}57454250/,
  // "ftyp", and then "hei", "hev", "mif1" or "msf1".
  heic: /^.{8}66747970(686569|686576|6d696631|6d736631)/,
}

export const PHOTO_MEGABYTES = 25
/** The side of a kept photo, which is square. */
export const PHOTO_PIXELS = 512
/** What shows through a transparent picture: the sky blue behind some drawn portraits. */
export const PHOTO_BACKGROUND = [0xb6, 0xe3, 0xf4] as const

/** A square within an upright picture, in pixels. */
export interface Crop {
  x: number
  y: number
  side: number
}

/** What a card has as its `portrait` when that is a photo. */
export function photoPortrait(photoId: string): string {
  return PREFIX + photoId
}

export function photoIn(portrait: string): string | null {
  return portrait.startsWith(PREFIX) ? portrait.slice(PREFIX.length) : null
}

/** The largest square. In a tall picture the face is usually above the middle. */
export function firstCrop({ width, height }: { width: number; height: number }): Crop {
  const side = Math.min(width, height)
  return { x: Math.floor((width - side) / 2), y: Math.floor((height - side) / 4), side }
}

export function checkPhotoSize(name: string, bytes: number): void {
  if (bytes <= PHOTO_MEGABYTES * 1e6) return
  refuse('too-big', `${name} is larger than ${PHOTO_MEGABYTES} MB. Choose a smaller copy.`)
}

/** By a file's first 12 bytes, whatever it is called. */
export function kindOfPicture(bytes: Uint8Array): keyof typeof SIGNATURES | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'))
  const kinds = Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]
  return kinds.find((kind) => SIGNATURES[kind].test(start.join('')))
}

/** Says why a file that starts with these bytes could not be opened. */
export function refuseAsNoPicture(name: string, start: Uint8Array): never {
  const kind = kindOfPicture(start)
  if (kind && kind !== 'heic') {
    refuse('damaged-picture', `${name} is damaged or incomplete. Get another copy of it.`)
  }
  refuse(
    'not-a-picture',
    kind === 'heic'
      ? `${name} is a HEIC photo, which Close Call cannot open. Export it as a JPEG from Photos, or use a screenshot of it.`
      : `${name} is not a picture that Close Call can open. Choose a JPEG, PNG or WebP photo.`,
  )
}
