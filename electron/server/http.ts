import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import sirv from 'sirv'
import { PIN_NEEDED, PIN_NEEDED_STATUS } from '@shared/protocol/pin'
import { isPanel } from '@shared/protocol/roles'
import { isForLoopback, isFromOurPages, type Reach } from './addresses'
import { Allowances } from './allowance'
import type { Keys } from './keys'
import { LIMITS } from './limits'
import { asRefusal } from './refusals'
import type { Answer, Route } from './route'

const FOR_A_YEAR = 'max-age=31536000, immutable'
const STATUSES: Record<string, number> = {
  fault: 500,
  'not-saved': 500,
  'too-big': 413,
  busy: 409,
  'not-admitted': 401,
  'too-often': 429,
  [PIN_NEEDED]: PIN_NEEDED_STATUS,
}

/** Serves the pages, and the routes of whichever host is in charge. */
export function serveHttp(
  routes: () => Route[],
  keys: Keys,
  reach: Reach,
  pagesFolder: string,
): RequestListener {
  const requests = new Allowances(LIMITS.requestsByAddress)
  // `dev` looks each file up when asked, so that a rebuilt page is never served with a stale length.
  const pages = sirv(pagesFolder, { dev: true, etag: true, gzip: true, setHeaders: describeFile })

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isFromOurPages(request.headers, reach)) {
      return reply(response, 403, 'Close Call does not answer to that name. See --allow-host.')
    }
    setSecurityHeaders(request, response)
    const token = request.headers.authorization?.replace(/^Bearer /, '') ?? ''
    const role = (token && keys.holderOf(token)?.role) || null
    const isOwner = role === 'owner'
    const isReferee = role !== null && isPanel(role)
    const allowance = isReferee ? null : requests.of(request.socket.remoteAddress)
    if (allowance?.isSpent) return reply(response, 429, 'Too many requests. Try again in a moment.')
    allowance?.spend()
    if (!isReferee) response.setTimeout(LIMITS.unreadAnswerMs)
    const [path = '', ...search] = (request.url ?? '').split('?')
    const method = request.method === 'HEAD' ? 'GET' : request.method
    const route = routes().find((each) => each.method === method && each.path.test(path))
    if (!route) return servePage(request, response)

    if (!route.open && !isOwner) {
      return reply(response, 401, 'That can be done only on the host’s computer.')
    }
    if (!route.open && !route.withoutPin) keys.checkPin()
    const params = route.path.exec(path)?.slice(1) ?? []
    const query = new URLSearchParams(search.join('?'))
    const call = { params, query, request, signal: hangUpOn(response), token, role }
    const answer = await route.answer(undefined, call)
    if ('redirect' in answer) return redirect(response, answer.redirect)
    // As on a socket, the answer follows the views that it changed.
    await nextTurn()
    if (!isReferee && !(answer.body instanceof Readable)) weigh(request, answer.body.length)
    await deliver(response, answer)
  }

  function weigh({ socket }: IncomingMessage, bytes: number): void {
    requests.of(socket.remoteAddress).spend(bytes / LIMITS.bytesPerRequest)
  }

  function describeFile(response: ServerResponse, path: string, { size }: { size: number }): void {
    weigh(response.req, size)
    // A built asset has the hash of its content in its name, so it never changes.
    if (path.startsWith('/assets/')) response.setHeader('Cache-Control', FOR_A_YEAR)
  }

  function servePage(request: IncomingMessage, response: ServerResponse): void {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return reply(response, 405, 'Close Call only serves pages here.')
    }
    if (request.url === '/') {
      return redirect(response, isForLoopback(request.headers) ? '/referee/' : '/phone/')
    }
    // sirv throws on a backwards range, and no page is large enough to need one.
    delete request.headers.range
    pages(request, response, () => reply(response, 404, 'There is no such page.'))
  }

  return (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) return void response.destroy()
      const { code, message } = asRefusal(error)
      reply(response, STATUSES[code] ?? (code.startsWith('no-such-') ? 404 : 400), message)
    })
  }
}

function hangUpOn(response: ServerResponse): AbortSignal {
  const controller = new AbortController()
  response.once('close', () => response.writableEnded || controller.abort())
  return controller.signal
}

async function deliver(response: ServerResponse, answer: Answer): Promise<void> {
  const { type, body, cacheSeconds } = answer
  const caching = cacheSeconds ? `max-age=${cacheSeconds}` : 'no-store'
  response.setHeader('Content-Type', type).setHeader('Cache-Control', caching)
  if (body instanceof Readable) return pipeline(body, response)
  const bytes = type === 'image/svg+xml' ? await compressed(response, body) : body
  response.setHeader('Content-Length', Buffer.byteLength(bytes)).end(bytes)
}

async function compressed(
  response: ServerResponse,
  body: string | Uint8Array,
): Promise<string | Uint8Array> {
  response.setHeader('Vary', 'Accept-Encoding')
  if (!response.req.headers['accept-encoding']?.includes('gzip')) return body
  response.setHeader('Content-Encoding', 'gzip')
  return promisify(gzip)(body)
}

function setSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  const policy = [
    "default-src 'self'",
    // Older Safari does not count a page's own WebSocket as 'self'.
    `connect-src 'self' ws://${request.headers.host}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ]
  // Instant replay plays its sound from a data: address.
  if (request.url?.startsWith('/referee')) policy.push('media-src data:')
  response.setHeader('Content-Security-Policy', policy.join('; '))
  response.setHeader('X-Content-Type-Options', 'nosniff')
  response.setHeader('Referrer-Policy', 'no-referrer')
}

function redirect(response: ServerResponse, to: string): void {
  response.writeHead(302, { Location: to, 'Cache-Control': 'no-store' }).end()
}

function reply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`)
}
