import { refuse } from '@shared/base/refusal'
import {
  checkPhotoSize,
  firstCrop,
  PHOTO_BACKGROUND,
  PHOTO_PIXELS,
  refuseAsNoPicture,
  type Crop,
} from '@shared/decks/photos'

/** Leaves a whole photo's worth of pixels at four times the zoom, and is within an iPhone's canvas. */
const SHORT_SIDE = 4 * PHOTO_PIXELS
const LONG_SIDE = 4096
const QUALITY = 0.92

/** Anything that the browser can decode, upright and opaque. Rejects with a `Refusal` that names it. */
export async function openPicture(file: Blob): Promise<HTMLCanvasElement> {
  const name = file instanceof File ? file.name : 'The photo'
  checkPhotoSize(name, file.size)
  // An <img> would need a blob: address, which the content security policy refuses.
  const bitmap = await createImageBitmap(file).catch(async () => {
    const start = await file
      .slice(0, 12)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0))
    return refuseAsNoPicture(name, new Uint8Array(start))
  })
  const { width, height } = bitmap
  const scale = Math.min(
    1,
    SHORT_SIDE / Math.min(width, height),
    LONG_SIDE / Math.max(width, height),
  )
  const picture = scaled(bitmap, [0, 0, width, height], scale)
  bitmap.close()
  return picture
}

/** A small square JPEG, for when nobody is there to crop it. Rejects as `openPicture` does. */
export async function scaledPhoto(file: Blob): Promise<Blob> {
  const picture = await openPicture(file)
  return croppedPhoto(picture, firstCrop(picture))
}

export async function croppedPhoto(picture: HTMLCanvasElement, crop: Crop): Promise<Blob> {
  const { x, y, side } = crop
  const square = scaled(picture, [x, y, side, side], Math.min(1, PHOTO_PIXELS / side))
  const jpeg = await new Promise<Blob | null>((done) => square.toBlob(done, 'image/jpeg', QUALITY))
  return jpeg ?? refuseForMemory()
}

function scaled(
  source: CanvasImageSource,
  [x, y, width, height]: [number, number, number, number],
  scale: number,
): HTMLCanvasElement {
  // Some browsers skip pixels when they shrink by more than half at once.
  const step = Math.max(scale, Math.min(0.5, LONG_SIDE / Math.max(width, height)))
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(width * step))
  canvas.height = Math.max(1, Math.round(height * step))
  const context = canvas.getContext('2d') ?? refuseForMemory()
  context.fillStyle = `rgb(${PHOTO_BACKGROUND.join()})`
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(source, x, y, width, height, 0, 0, canvas.width, canvas.height)
  return step === scale ? canvas : scaled(canvas, [0, 0, canvas.width, canvas.height], scale / step)
}

function refuseForMemory(): never {
  refuse('too-big', 'There is not enough memory for that photo. Choose a smaller one.')
}
