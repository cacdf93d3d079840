import type { Server } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { shallowRef } from '@vue/reactivity'
import { WebSocketServer, type RawData, type WebSocket } from 'ws'
import { attempt } from '@shared/base/refusal'
import { helloSchema } from '@shared/protocol/commands'
import { INTERNAL_ERROR, TOO_MANY_SCREENS } from '@shared/protocol/messages'
import { isPanel } from '@shared/protocol/roles'
import { logError } from '../platform/log'
import { isFromOurPages, type Reach } from './addresses'
import { Allowances } from './allowance'
import type { Channel } from './channel'
import type { Page } from './clients'
import type { Keys } from './keys'
import { LIMITS } from './limits'
import type { Admit, PhoneSockets } from './phone-sockets'
import { parseJson } from './refusals'
import { Turns } from './turns'

const MAX_MESSAGE_BYTES = 256 * 1024
const MESSAGE_TOO_BIG = 1009
const HELLO_TIMEOUT_MS = 10_000
/** When the Wi-Fi comes back, every phone says hello at once. */
const GREETED_EACH_TURN = 8
/** A TV that is switched off never says goodbye, and the panel must learn that it is alone. */
const PING_INTERVAL_MS = 5000

/** Whichever host is in charge. */
type Served = () => {
  pages: Channel<Page>
  phoneSockets: PhoneSockets
  /** The table that a new panel opens at. */
  firstTable: number | null
  /** The id of the screen that a page is, or null if its token has made too many. */
  admitScreen(token: string, key?: string, name?: string): string | null
}

interface Entrance {
  path: string
  sockets: WebSocketServer
  /** By address. */
  arrivals: Allowances
  greetings: Turns
  arrive(socket: WebSocket, address: string): Admit
}

/** Carries the panel's and big screen's protocol, and the phones'. Returns what drops every socket. */
export function serveSockets(server: Server, host: Served, tokens: Keys, reach: Reach): () => void {
  const entrances: Entrance[] = [
    {
      path: '/ws',
      sockets: new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES }),
      arrivals: new Allowances(LIMITS.requestsByAddress),
      greetings: new Turns(GREETED_EACH_TURN),
      arrive: (socket) => (first) => admitPage(socket, first, host, tokens),
    },
    {
      path: '/ws/phone',
      // A phone's pings wait their turn with its messages.
      sockets: new WebSocketServer({
        noServer: true,
        maxPayload: LIMITS.messageBytes,
        autoPong: false,
      }),
      arrivals: new Allowances(LIMITS.newSocketsByAddress),
      greetings: new Turns(GREETED_EACH_TURN),
      arrive: (socket, address) => host().phoneSockets.arrive(socket, address),
    },
  ]
  limitConnections(server)
  server.on('upgrade', (request, socket, head) => {
    const way = entrances.find(({ path }) => path === request.url)
    if (!way || !isFromOurPages(request.headers, reach)) return turnAway(socket, '403 Forbidden')
    const { remoteAddress = '' } = request.socket
    const allowance = way.arrivals.of(remoteAddress)
    if (allowance.isSpent) return turnAway(socket, '429 Too Many Requests')
    allowance.spend()
    way.sockets.handleUpgrade(request, socket, head, (accepted) =>
      greet(accepted, way.arrive(accepted, remoteAddress), way.greetings),
    )
  })
  return () => {
    for (const { sockets } of entrances) sockets.clients.forEach((socket) => socket.terminate())
  }
}

function limitConnections(server: Server): void {
  const open = new Map<string | undefined, Set<Socket>>()
  server.on('connection', (socket) => {
    const { remoteAddress } = socket
    const others = open.get(remoteAddress) ?? new Set()
    if (others.size >= LIMITS.connectionsByAddress) return void socket.destroy()
    open.set(remoteAddress, others.add(socket))
    socket.on('close', () => {
      others.delete(socket)
      if (others.size === 0) open.delete(remoteAddress)
    })
  })
}

function turnAway(socket: Duplex, status: string): void {
  socket.on('error', () => socket.destroy())
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy())
}

function greet(socket: WebSocket, admit: Admit, turns: Turns): void {
  const silence = setTimeout(() => socket.terminate(), HELLO_TIMEOUT_MS)
  // ws closes the socket itself after a bad or oversized frame, but throws if nobody listens.
  socket.on('error', () => undefined)
  socket.on('close', () => clearTimeout(silence))
  socket.once('message', (data) => {
    clearTimeout(silence)
    if ((data as Buffer).length > LIMITS.helloBytes) return socket.close(MESSAGE_TOO_BIG)
    // A paused socket still hands over what it had already read.
    const early: string[] = []
    let hear: ReturnType<Admit> = (text) => early.push(text)
    socket.on('message', (message) => hear?.(textOf(message))).pause()
    turns.add(() => {
      hear = undefined
      socket.resume()
      if (socket.readyState !== socket.OPEN) return
      try {
        hear = admit(textOf(data))
        if (!hear) return
        dropWhenSilent(socket)
        for (const text of early) hear(text)
      } catch (error) {
        logError('A page could not be greeted', error)
        socket.close(INTERNAL_ERROR, 'Close Call could not read its data.')
      }
    })
  })
}

function admitPage(
  socket: WebSocket,
  firstMessage: string,
  host: Served,
  tokens: Keys,
): ReturnType<Admit> {
  const hello = helloSchema.safeParse(attempt(() => parseJson(firstMessage)))
  const token = hello.data?.token ?? ''
  const holder = tokens.holderOf(token)
  if (!holder) return socket.close(tokens.turnAway(token))

  const { role, device } = holder
  const screenKey = device?.id ?? hello.data?.screenKey
  const screenId = role === 'screen' ? host().admitScreen(token, screenKey, device?.name) : null
  if (role === 'screen' && !screenId) return socket.close(TOO_MANY_SCREENS)

  const asked = hello.data?.tableId
  const opened = (): number | null => (asked === undefined ? host().firstTable : asked)
  const page: Page = {
    role,
    tableId: shallowRef(isPanel(role) ? opened() : (device?.tableId ?? null)),
    tournamentId: shallowRef(isPanel(role) ? (hello.data?.tournamentId ?? null) : null),
    screenId,
    deviceId: device?.id ?? null,
    send: (text) => socket.send(text),
    hangUp: (code) => socket.close(code),
  }
  socket.on('close', () => host().pages.disconnect(page))
  host().pages.connect(page)
  return (text) => host().pages.receive(page, text)
}

function dropWhenSilent(socket: WebSocket): void {
  let missed = 0
  const pings = setInterval(() => {
    missed += 1
    if (missed > 2) socket.terminate()
    else socket.ping()
  }, PING_INTERVAL_MS)
  socket.on('pong', () => (missed = 0))
  socket.on('close', () => clearInterval(pings))
}

function textOf(data: RawData): string {
  return (data as Buffer).toString('utf8')
}
