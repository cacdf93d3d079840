import { crc32, deflateSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '@shared/base/refusal'
import { develop } from '../../../../electron/files/photos/develop'
import {
  COLOURS,
  cornersOf,
  jpegOf,
  painted,
  pixelsOf,
  PLACE,
  pngOf,
  quartered,
  QUARTERS,
  sample,
  withExif,
  withSegment,
} from './pictures'

const developed = async (bytes) => Buffer.from(await develop({ name: 'Ada.jpg', bytes }))
const READABLE = ['baseline.jpg', 'interlaced.png', 'deep.png', 'lossy.webp', 'lossless.webp']

function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)])
  bytes.writeUInt32BE(body.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

/** A black PNG of a bit a pixel, whose rows come to `unpacked` bytes whatever its header says. */
function blackPng(width, height, unpacked, interlace = 0) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, interlace])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const rows = chunk('IDAT', deflateSync(Buffer.alloc(unpacked)))
  const end = chunk('IEND', Buffer.alloc(0))
  return Buffer.concat([sample('deep.png').subarray(0, 8), chunk('IHDR', header), rows, end])
}

test.each([
  [1, 'red green blue yellow'],
  [2, 'green red yellow blue'],
  [3, 'yellow blue green red'],
  [4, 'blue yellow red green'],
  [5, 'red blue green yellow'],
  [6, 'blue red yellow green'],
  [7, 'yellow green blue red'],
  [8, 'green yellow red blue'],
])('a photo with orientation %i is turned upright', async (orientation, corners) => {
  const stored = await jpegOf(quartered(80, 60))
  for (const order of ['MM', 'II']) {
    const photo = await developed(withExif(stored, orientation, order))
    expect((await cornersOf(photo)).join(' ')).toBe(corners)
  }
})

test.each(READABLE)('%s is read, and a small picture is not enlarged', async (name) => {
  const photo = await developed(sample(name))
  expect(await cornersOf(photo)).toEqual(QUARTERS)
  expect(await pixelsOf(photo)).toMatchObject({ width: 48, height: 48 })
})

test('a tall photo keeps the part above its middle', async () => {
  const tall = painted(600, 1000, (_, y) => (y >= 100 && y < 700 ? COLOURS.red : COLOURS.blue))
  const photo = await developed(pngOf(tall))
  expect(await cornersOf(photo)).toEqual(['red', 'red', 'red', 'red'])
  expect(await pixelsOf(photo)).toMatchObject({ width: 512, height: 512 })
})

test('fine stripes are averaged, and make no pattern of their own', async () => {
  const stripes = painted(2048, 2048, (x) => Array(3).fill(x % 2 ? 255 : 0))
  const { data } = await pixelsOf(await developed(pngOf(stripes)))
  expect(data.every((value, at) => at % 4 === 3 || Math.abs(value - 128) < 4)).toBe(true)
})

test('what is transparent gets a background', async () => {
  for (const clear of [pngOf(painted(20, 20, () => [0, 0, 0, 0])), sample('clear.webp')]) {
    expect(await cornersOf(await developed(clear))).toEqual(['sky', 'sky', 'sky', 'sky'])
  }
})

test('no metadata survives, even in a photo of the right size', async () => {
  const square = await jpegOf(quartered(64, 64))
  for (const photo of [
    withExif(square, 1),
    withSegment(square, 0xfe, PLACE),
    withSegment(square, 0xe0, `JFIF\0 with a thumbnail of ${PLACE}`),
    withSegment(square, 0xe1, `http://ns.adobe.com/xap/1.0/\0${PLACE}`),
    Buffer.concat([square, Buffer.from(PLACE)]),
    Buffer.concat([square.subarray(0, -2), Buffer.from(PLACE.repeat(2)), square.subarray(-2)]),
  ]) {
    expect((await developed(photo)).includes(PLACE)).toBe(false)
  }
})

test('a finished photo comes back byte for byte, even the noisiest', async () => {
  const noise = fc.sample(fc.noBias(fc.constantFrom(0, 255)), { seed: 1, numRuns: 10_007 })
  let at = 0
  const next = () => noise[(at += 1) % noise.length]
  const once = await developed(pngOf(painted(512, 512, () => Array(3).fill(next()))))
  expect((await developed(once)).equals(once)).toBe(true)
})

test('a picture with damaged metadata is taken as it lies', async () => {
  const photo = withSegment(sample('baseline.jpg'), 0xe1, 'Exif\0\0MM\0*~~~~')
  expect(await cornersOf(await developed(photo))).toEqual(QUARTERS)
})

test.each([
  ['text', Buffer.from('name,job\nAda,Engineer\n'), 'is not a picture'],
  ['an empty file', Buffer.alloc(0), 'is not a picture'],
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'is not a picture'],
  ['HEIC', sample('photo.heic'), 'is a HEIC photo, which Close Call cannot open. Export it as'],
  ['an animation', sample('animated.webp'), 'is an animation'],
  ['CMYK', sample('cmyk.jpg'), 'is in a printer’s colours'],
  ['a small file of a huge picture', blackPng(16_000, 16_000, 2001 * 16_000), 'is 16000 by 16000'],
  ['a PNG that holds more than it says', blackPng(8, 8, 10_000_000, 1), 'is damaged'],
  ['a PNG that holds less than it says', blackPng(80, 80, 100), 'is damaged'],
])('%s is refused by name', async (_, bytes, cause) => {
  await expect(developed(bytes)).rejects.toThrow(`Ada.jpg ${cause}`)
})

test('a JPEG that claims to be huge is refused before it is unpacked', async () => {
  const jpeg = sample('baseline.jpg')
  jpeg.writeUInt32BE(0x7530_7530, jpeg.indexOf('ffc0', 0, 'hex') + 5)
  await expect(developed(jpeg)).rejects.toThrow('Ada.jpg is 30000 by 30000 pixels')
})

test.each(READABLE)('half of %s is refused', async (name) => {
  const half = sample(name).subarray(0, sample(name).length / 2)
  await expect(developed(half)).rejects.toThrow('Ada.jpg is damaged or incomplete')
})

test('a JPEG that was cut short and given an end is refused, not painted grey', async () => {
  const jpeg = sample('baseline.jpg')
  const patched = Buffer.concat([jpeg.subarray(0, -40), jpeg.subarray(-2)])
  await expect(developed(patched)).rejects.toThrow('Ada.jpg is damaged or incomplete')
})

test('a picture with any byte changed is either taken or refused', async () => {
  const change = [fc.constantFrom(...READABLE), fc.nat(), fc.nat(255)]
  const property = fc.asyncProperty(...change, async (name, at, value) => {
    const bytes = sample(name)
    bytes[at % bytes.length] = value
    const outcome = await developed(bytes).catch((error) => error)
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal)
    else expect((await pixelsOf(outcome)).width).toBeLessThanOrEqual(512)
  })
  await fc.assert(property, { seed: 7, numRuns: 150 })
})
