import type { IncomingHttpHeaders } from 'node:http'

export interface Reach {
  /** Whether this machine goes by a name or an address, given in lower case, beyond loopback. */
  answersTo(name: string): boolean
}

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]']

/** Whether a request was typed on this machine, and not on a phone. */
export function isForLoopback({ host = '' }: IncomingHttpHeaders): boolean {
  return LOOPBACK.includes(nameIn(host))
}

/**
 * Whether a request is addressed to this machine and, if a page sent it, comes from one of ours.
 * `Host` stops a site that points its own name here, and `Origin` one that calls us directly.
 */
export function isFromOurPages({ host, origin }: IncomingHttpHeaders, reach: Reach): boolean {
  if (!host || !(isForLoopback({ host }) || reach.answersTo(nameIn(host)))) return false
  return origin === undefined || origin.toLowerCase() === `http://${host.toLowerCase()}`
}

function nameIn(host: string): string {
  return host.replace(/:\d+$/, '').toLowerCase()
}
