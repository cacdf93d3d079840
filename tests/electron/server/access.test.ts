import { once } from 'node:events'
import { basename } from 'node:path'
import { describe, expect, test } from 'vitest'
import { UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { connect, get, openSocket, tokenOf } from '../client'
import { everyRow } from '../data-folder'
import { openRoom } from '../host/room'

describe('tokens', () => {
  test('a big screen’s address outlasts a restart, and the referee’s does not', async () => {
    const options = { port: 0 }
    const room = await openRoom(options)
    const { refereeUrl, screenUrl } = room.running
    options.port = undefined
    await room.restart()

    expect(new URL(room.running.screenUrl).port).toBe(new URL(screenUrl).port)
    expect((await connect(screenUrl)).received.at(-1)).toEqual({ type: 'ready', role: 'screen' })
    await expect(connect(refereeUrl)).rejects.toThrow(`Closed with ${UNKNOWN_TOKEN}`)
  })

  test('no token is stored as it is', async () => {
    const { folder, running } = await openRoom()
    const stored = JSON.stringify(everyRow(folder))
    expect(stored).not.toContain(tokenOf(running.refereeUrl))
    expect(stored).not.toContain(tokenOf(running.screenUrl))
  })

  test.each(['{"type":"hello","token":""}', '{"id":"1","type":"result.page"}', 'hello'])(
    'a socket that opens with %s is closed and told nothing',
    async (first) => {
      const { running } = await openRoom()
      const socket = openSocket(running.refereeUrl)
      const heard = []
      socket.on('message', (message) => heard.push(message))
      await once(socket, 'open')
      socket.send(first)
      const [code] = await once(socket, 'close')
      expect({ code, heard }).toEqual({ code: UNKNOWN_TOKEN, heard: [] })
    },
  )
})

describe('Host and Origin', () => {
  async function tryHeaders(template) {
    const { refereeUrl } = (await openRoom({ allowHosts: ['Cafe.local'] })).running
    const headers = JSON.parse(
      JSON.stringify(template).replaceAll('PORT', new URL(refereeUrl).port),
    )
    const { status } = await get(refereeUrl, '/referee/', headers)
    const socket = await connect(refereeUrl, headers).then(
      () => 'open',
      (error) => error.message,
    )
    return { status, socket }
  }

  test.each([
    { Origin: 'http://127.0.0.1:PORT' },
    { Host: 'localhost:PORT', Origin: 'http://localhost:PORT' },
    { Host: 'cafe.local:PORT', Origin: 'http://cafe.local:PORT' },
  ])('%j is let in', async (headers) => {
    expect(await tryHeaders(headers)).toEqual({ status: 200, socket: 'open' })
  })

  test.each([
    { Origin: 'http://other.example' },
    { Origin: 'http://127.0.0.1:1' },
    { Origin: 'null' },
    { Host: 'other.example:PORT', Origin: 'http://other.example:PORT' },
    { Host: 'localhost.other.example:PORT' },
  ])('%j is turned away, even with the referee’s token', async (headers) => {
    expect(await tryHeaders(headers)).toEqual({
      status: 403,
      socket: expect.stringContaining('403'),
    })
  })
})

describe('pages', () => {
  test('a page comes with a strict content policy', async () => {
    const { running } = await openRoom()
    const { headers, body } = await get(running.refereeUrl, '/referee/')
    expect(body).toBe('<title>Referee</title>')
    expect(headers['content-security-policy']).toContain("default-src 'self'")
    expect(headers['content-security-policy']).not.toContain('unsafe')
  })

  test('only the panel may use a data: address, and only for sound', async () => {
    const { running } = await openRoom()
    async function openings(path) {
      const { headers } = await get(running.refereeUrl, path)
      return headers['content-security-policy'].split('; ').filter((rule) => /data:/.test(rule))
    }
    expect(await openings('/referee/')).toEqual(['media-src data:'])
    expect(await openings('/referee')).toEqual(['media-src data:'])
    expect(await openings('/screen/')).toEqual([])
    expect(await openings('/phone/')).toEqual([])
  })

  test.each([
    ['GET', '/', 302],
    ['GET', '/missing', 404],
    ['GET', '/%E0%A4%A', 404],
    ['GET', '/%00', 404],
    ['POST', '/referee/', 405],
  ])('%s %s answers %i', async (method, path, status) => {
    const { running } = await openRoom()
    expect((await get(running.refereeUrl, path, {}, method)).status).toBe(status)
  })

  test('the data folder cannot be reached from the pages’ folder', async () => {
    const { running, folder } = await openRoom()
    const path = `/../${basename(folder)}/close-call.db`
    expect((await get(running.refereeUrl, path)).status).toBe(404)
  })

  test('a request for a backwards range of bytes gets the whole page', async () => {
    const { running } = await openRoom()
    const answer = await get(running.refereeUrl, '/referee/', { Range: 'bytes=9-2' })
    expect(answer).toMatchObject({ status: 200, body: '<title>Referee</title>' })
  })
})
