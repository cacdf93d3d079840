import type { IncomingMessage } from 'node:http'
import type { Readable } from 'node:stream'
import { refuse } from '@shared/base/refusal'
import type { Role } from '@shared/protocol/roles'

export interface RouteCall {
  /** What the groups of the route's `path` matched. */
  params: string[]
  query: URLSearchParams
  request: IncomingMessage
  /** Aborted if the page hangs up before it has its answer, which is how it cancels. */
  signal: AbortSignal
  /** The bearer's, or empty. */
  token: string
  /** Null unless the token is a page's. */
  role: Role | null
}

export interface Answer {
  type: string
  body: string | Uint8Array | Readable
  /** Left out, the answer is not stored. */
  cacheSeconds?: number
}

/** What is too large for a socket. It either answers or throws a `Refusal`. */
export interface Route<Needs = void> {
  method: 'GET' | 'POST'
  path: RegExp
  /** For a picture that a screen shows, or a phone's. All else takes the owner's token. */
  open?: true
  /** For one of the owner's that only brings something in. All others are behind the PIN. */
  withoutPin?: true
  answer(needs: Needs, call: RouteCall): Answer | Redirect | Promise<Answer>
}

interface Redirect {
  redirect: string
}

/** Gives routes what they need. */
export function bindRoutes<Needs>(needs: Needs, routes: Route<NoInfer<Needs>>[]): Route[] {
  return routes.map((route) => ({ ...route, answer: (_, call) => route.answer(needs, call) }))
}

export function json(value: unknown): Answer {
  return { type: 'application/json', body: `${JSON.stringify(value, null, 2)}\n` }
}

/** `what` starts the refusal: "The logo". */
export async function readBody(
  request: IncomingMessage,
  megabytes: number,
  what: string,
): Promise<Buffer> {
  const chunks: Buffer[] = []
  for await (const chunk of chunksOf(request, megabytes, what)) chunks.push(chunk)
  return Buffer.concat(chunks)
}

/** For a body so large that keeping it in memory would hold up a deal. */
export async function* chunksOf(
  request: IncomingMessage,
  megabytes: number,
  what: string,
): AsyncGenerator<Buffer> {
  const tooBig = (): never => refuse('too-big', `${what} is larger than ${megabytes} MB.`)
  if (Number(request.headers['content-length']) > megabytes * 1e6) tooBig()
  let size = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += (chunk as Buffer).length
    if (size > megabytes * 1e6) tooBig()
    yield chunk as Buffer
  }
}
