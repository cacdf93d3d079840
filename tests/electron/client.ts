import { once } from 'node:events'
import { request } from 'node:http'
import { onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { greeted, screenKeyOf, tokenOf } from './page-end'

export { greeted, INTERRUPTING, PLAYERS, START_ROUND, tokenOf } from './page-end'
export const DEAL = { type: 'deal' }

export function openSocket(url, headers = {}, path = '/ws') {
  const socket = new WebSocket(`ws://127.0.0.1:${new URL(url).port}${path}`, { headers })
  onTestFinished(() => socket.terminate())
  return socket
}

/** An HTTP request over loopback. Unlike `fetch`, it can set `Host`. */
export async function get(url, path, headers = {}, method = 'GET') {
  const target = { host: '127.0.0.1', port: new URL(url).port, path, headers, method, agent: false }
  const [response] = await once(request(target).end(), 'response')
  const body = Buffer.concat(await response.toArray()).toString()
  return { status: response.statusCode, headers: response.headers, body }
}

/** Says hello with the token in a page's address. Rejects if the host hangs up instead. */
export function connect(url, headers = {}) {
  return greeted(openSocket(url, headers), {
    type: 'hello',
    token: tokenOf(url),
    screenKey: screenKeyOf(url),
  })
}
