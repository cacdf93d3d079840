import { firstCrop, PHOTO_BACKGROUND, PHOTO_PIXELS } from '@shared/decks/photos'
import { upright } from './orientation'
import type { Pixels } from './pixels'

/** The stored pixels under one of the square's rows or columns, and how much of each. */
type Strip = { offset: number; share: number }[]

/**
 * Turns, crops, scales and fills in the background in one pass, so that a large photo is never
 * copied. Each new pixel is the average of those that it covers. A small picture is not enlarged.
 */
export function squareOf(picture: Pixels, orientation: number): Pixels {
  const view = upright(picture, orientation)
  const crop = firstCrop(view)
  const side = Math.min(crop.side, PHOTO_PIXELS)
  const strips = (start: number, step: number): Strip[] =>
    Array.from({ length: side }, (_, index) =>
      stripOf(start + (index * crop.side) / side, start + ((index + 1) * crop.side) / side, step),
    )
  const columns = strips(crop.x, view.across)
  const data = new Uint8ClampedArray(side * side * 4)
  for (const [y, row] of strips(crop.y, view.down).entries()) {
    for (const [x, column] of columns.entries()) {
      data.set(average(picture, view.origin, row, column), (y * side + x) * 4)
    }
  }
  return { width: side, height: side, data }
}

function stripOf(from: number, to: number, step: number): Strip {
  const strip: Strip = []
  for (let at = Math.floor(from); at < to; at += 1) {
    const covered = Math.min(at + 1, to) - Math.max(at, from)
    strip.push({ offset: at * step, share: covered / (to - from) })
  }
  return strip
}

function average({ data }: Pixels, origin: number, row: Strip, column: Strip): number[] {
  let [red, green, blue, clear] = [0, 0, 0, 1]
  for (const y of row) {
    for (const x of column) {
      const at = (origin + y.offset + x.offset) * 4
      const weight = (y.share * x.share * data[at + 3]!) / 255
      red += data[at]! * weight
      green += data[at + 1]! * weight
      blue += data[at + 2]! * weight
      clear -= weight
    }
  }
  const [backRed, backGreen, backBlue] = PHOTO_BACKGROUND
  return [red + backRed * clear, green + backGreen * clear, blue + backBlue * clear, 255]
}
