import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { firstCrop } from '@shared/decks/photos'
import { dragged, MOST_ZOOM, pinched, zoomed, zoomOf } from '@renderer/ui/photo/framing'

const SIZE = { width: 1200, height: 800 }
const WHOLE = { x: 200, y: 0, side: 800 }

test('the picture follows the finger', () => {
  expect(dragged(SIZE, WHOLE, { x: 0.125, y: 0 })).toEqual({ x: 100, y: 0, side: 800 })
})

test('zooming keeps what is under the pointer there', () => {
  expect(zoomed(SIZE, WHOLE, 2, { x: 1, y: 0 })).toEqual({ x: 600, y: 0, side: 400 })
})

test('a pinch keeps what is under each finger there', () => {
  const at = (x) => ({ x, y: 0.5 })
  expect(pinched(SIZE, WHOLE, at(0.25), at(0.5), at(0.75))).toEqual({ x: 300, y: 200, side: 400 })
})

test('no gesture takes the frame off the picture', () => {
  const length = fc.integer({ min: 1, max: 4096 })
  const place = fc.integer({ min: -20, max: 20 }).map((tenths) => tenths / 10)
  const point = fc.record({ x: place, y: place })
  const pinches = fc.array(fc.tuple(point, point, point), { minLength: 1 })
  const property = fc.property(
    fc.record({ width: length, height: length }),
    pinches,
    (size, all) => {
      const crop = all.reduce((before, pinch) => pinched(size, before, ...pinch), firstCrop(size))
      const margins = [
        crop.x,
        crop.y,
        size.width - crop.side - crop.x,
        size.height - crop.side - crop.y,
      ]
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0)
      expect(zoomOf(size, crop)).toBeLessThanOrEqual(MOST_ZOOM)
    },
  )
  return fc.assert(property, { seed: 7 })
})
