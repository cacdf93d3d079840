import { once } from 'node:events'
import WebSocket from 'ws'

/** A page's real sockets and requests, watched so that a test can wait until all are answered. */
export class Network {
  /** How many things have been sent or heard. */
  traffic = 0
  sockets = new Set()
  requests = new Set()
  /** `up`; `down`, which closes sockets and opens none; or `silent`, where they die unnoticed. */
  signal = 'up'
  /** What the page has sent while the host is `slow`. */
  held = null
  /** May change each message before the page hears it. */
  tamper = null

  setSignal(signal) {
    this.signal = signal
    for (const socket of this.sockets) {
      if (signal === 'down') socket.real.terminate()
      if (signal === 'silent') socket.dead = true
    }
  }

  /** The host still hears the sockets that are open, but the page never hears them again. */
  loseAnswers() {
    for (const socket of this.sockets) socket.deaf = true
  }

  /** Keeps back all that the page sends, until the returned function is called. */
  slow() {
    const held = (this.held = [])
    return () => {
      this.held = null
      for (const send of held) send()
    }
  }

  /** Resolves once all that was on its way has come, and says whether an answer is still owed. */
  async caughtUp() {
    await Promise.all([...this.sockets].map((socket) => socket.caughtUp()))
    const owed = [...this.sockets].some(({ owed, dead }) => owed.size > 0 && !dead)
    return owed || this.requests.size > 0
  }

  hangUp() {
    for (const socket of this.sockets) socket.abandon()
  }

  globalsFor(url) {
    return {
      WebSocket: PageSocket.bind(null, this),
      fetch: (path, options) => this.fetch(new URL(path, url), options),
    }
  }

  async fetch(url, options) {
    if (this.signal !== 'up') throw new TypeError('Failed to fetch')
    if (this.held) {
      await new Promise((resolve, reject) => {
        this.held.push(resolve)
        options?.signal?.addEventListener('abort', () => reject(options.signal.reason))
      })
    }
    const request = {}
    this.requests.add(request)
    try {
      const response = await fetch(url, options)
      const body = await response.arrayBuffer()
      return new Response(body.byteLength > 0 ? body : null, response)
    } finally {
      this.requests.delete(request)
      this.traffic += 1
    }
  }
}

class PageSocket extends EventTarget {
  /** The ids of the commands that the host has yet to answer. */
  owed = new Set()

  constructor(network, url) {
    super()
    this.network = network
    this.real = new WebSocket(url).on('error', () => undefined)
    this.closed = new Promise((resolve) => this.real.on('close', resolve))
    this.opened = new Promise((resolve) => this.real.on('open', resolve))
    network.sockets.add(this)
    network.traffic += 1
    if (network.signal !== 'up') this.real.terminate()
    this.real.on('open', () => this.tell('open'))
    this.real.on('message', (data) => this.hear(String(data)))
    this.real.on('close', (code) => {
      network.sockets.delete(this)
      this.tell('close', { code })
    })
  }

  tell(type, fields) {
    this.network.traffic += 1
    if (!this.dead && !this.deaf) this.dispatchEvent(Object.assign(new Event(type), fields))
  }

  hear(text) {
    if (this.behindSkip) return void this.behindSkip.push(text)
    const message = JSON.parse(text)
    this.owed.delete(message.id)
    this.network.tamper?.(message)
    this.tell('message', { data: this.network.tamper ? JSON.stringify(message) : text })
    if (message.type === 'skip') this.letPageDraw()
  }

  /** A browser does so after every message. Only a skip depends on it, and it takes time. */
  letPageDraw() {
    const waiting = (this.behindSkip = [])
    queueMicrotask(() => {
      this.behindSkip = null
      for (const text of waiting) this.hear(text)
    })
  }

  send(text) {
    if (this.network.held) return void this.network.held.push(() => this.send(text))
    if (this.dead) return
    const { id } = JSON.parse(text)
    if (id) this.owed.add(id)
    this.network.traffic += 1
    this.real.send(text)
  }

  close() {
    this.real.close()
  }

  abandon() {
    this.dead = true
    this.real.close()
  }

  async caughtUp() {
    await Promise.race([this.opened, this.closed])
    if (this.real.readyState !== WebSocket.OPEN) return this.closed
    this.real.ping()
    await Promise.race([once(this.real, 'pong').catch(() => undefined), this.closed])
  }
}
