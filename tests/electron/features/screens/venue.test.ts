import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { tokenOf } from '../../client'
import { rows } from '../../data-folder'
import { openRoom } from '../../host/room'

const PNG = readFileSync(new URL('../../../../build/icons/icon.png', import.meta.url))
const JPEG = Buffer.from('ffd8ffe000104a4649460001', 'hex')
const WEBP = Buffer.from('RIFF\x1a\0\0\0WEBPVP8L', 'latin1')

const fetchFrom = ({ running }, path, init = {}) => fetch(new URL(path, running.screenUrl), init)

function post(room, path, body, url = room.running.refereeUrl) {
  const headers = { Authorization: `Bearer ${tokenOf(url)}`, 'Content-Type': 'image/png' }
  return fetchFrom(room, path, { method: 'POST', headers, body })
}

const logoPath = async ({ screen }) => (await screen.caughtUp()).screen.logoPath

test.each([
  ['image/png', PNG],
  ['image/jpeg', JPEG],
  ['image/webp', WEBP],
])(
  'a logo is known for %s by its content, and served to anyone after a restart',
  async (type, bytes) => {
    const room = await openRoom()
    await post(room, '/api/logo', bytes)
    await room.restart()
    const response = await fetchFrom(room, await logoPath(room))
    expect(response.headers.get('content-type')).toBe(type)
    expect(Buffer.from(await response.arrayBuffer()).equals(bytes)).toBe(true)
  },
)

test('a new logo has a new address, and a removed one has none', async () => {
  const room = await openRoom()
  await post(room, '/api/logo', PNG)
  const first = await logoPath(room)
  await post(room, '/api/logo', JPEG)
  expect(await logoPath(room)).not.toBe(first)
  expect((await fetchFrom(room, first)).status).toBe(404)

  await post(room, '/api/logo/removal', '')
  expect(await logoPath(room)).toBeNull()
  expect(rows(room.folder, 'SELECT name FROM pictures')).toEqual([])
})

test.each([
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', 400, /not a PNG, JPEG or WebP/],
  ['an empty file', '', 400, /not a PNG, JPEG or WebP/],
  ['a huge picture', Buffer.concat([PNG, Buffer.alloc(2e6)]), 413, /larger than 2 MB/],
])('%s is refused, and the old logo stays', async (_, body, status, message) => {
  const room = await openRoom()
  await post(room, '/api/logo', PNG)
  const before = await logoPath(room)
  const response = await post(room, '/api/logo', body)
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(message)])
  expect(await logoPath(room)).toBe(before)
})

test('the big screen’s token changes no logo', async () => {
  const room = await openRoom()
  for (const path of ['/api/logo', '/api/logo/removal']) {
    expect((await post(room, path, JPEG, room.running.screenUrl)).status).toBe(401)
  }
})

test('the venue’s name and the message are one line each, and can be emptied', async () => {
  const { referee } = await openRoom()
  const change = (settings) => referee.send('settings.change', { settings })
  await change({ venueName: ' The Teapot ', message: '🦊'.repeat(200) })
  expect(referee.screen.settings).toMatchObject({
    venueName: 'The Teapot',
    message: '🦊'.repeat(200),
  })
  expect((await change({ message: 'x'.repeat(201) })).message).toBe(
    'The message can have at most 200 characters.',
  )
  expect((await change({ venueName: 'Tea\npot' })).message).toMatch(/must be one line/)
  await change({ message: '  ' })
  expect(referee.screen.settings).toMatchObject({ venueName: 'The Teapot', message: '' })
})
