import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import WebSocket from 'ws'

import { patched } from '@shared/protocol/patch'

const TYPE = /^\{"type":"([^"]+)"(,"patch")?/

/**
 * A page's end of the protocol, which reads a view only when asked for it: the time that one
 * viewer spent parsing would be counted against the next.
 */
export class Viewer {
  /** All that it has been sent. */
  bytes = 0
  private readonly bytesByType = new Map<string, number>()
  private readonly views = new Map<string, unknown>()
  /** By topic: the last whole view and the patches since, which have yet to be read. */
  private readonly unread = new Map<string, Buffer[]>()
  private readonly awaited = new Set<{ key: string; resolve; reject }>()

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => this.hear(data, performance.now()))
    socket.on('error', () => undefined)
    socket.on('close', (code) => {
      for (const { key, reject } of this.awaited)
        reject(new Error(`Closed (${code}) before ${key}`))
    })
  }

  static async dial(address: string, hello: object, localAddress?: string): Promise<Viewer> {
    const viewer = new Viewer(new WebSocket(address, { localAddress }))
    await once(viewer.socket, 'open')
    viewer.socket.send(JSON.stringify(hello))
    await viewer.arrival('ready')
    return viewer
  }

  /** The latest view of a topic. */
  view(topic: string) {
    for (const data of this.unread.get(topic)?.splice(0) ?? []) {
      const { patch, [topic]: whole } = JSON.parse(String(data))
      this.views.set(topic, patch ? patched(this.views.get(topic), patch) : whole)
    }
    return this.views.get(topic)
  }

  bytesOf(topic: string): number {
    return this.bytesByType.get(topic) ?? 0
  }

  get target() {
    const { id, revision } = this.view('match')
    return { matchId: id, revision }
  }

  /** When the next message of a type came, by `performance.now()`. */
  arrival(type: string): Promise<number> {
    return this.expect(type)
  }

  /** The reply to a command that has to succeed. */
  async do(type: string, fields: object = {}) {
    const id = randomUUID()
    this.socket.send(JSON.stringify({ ...fields, type, id }))
    const answer = await this.expect(id)
    if (answer.type !== 'ack') throw new Error(`${type} was refused: ${answer.message}`)
    return answer.reply
  }

  private expect(key: string) {
    return new Promise<never>((resolve, reject) => this.awaited.add({ key, resolve, reject }))
  }

  private hear(data: Buffer, at: number): void {
    const [, type, isPatch] = TYPE.exec(data.toString('latin1', 0, 40))
    this.bytes += data.length
    this.bytesByType.set(type, this.bytesOf(type) + data.length)
    if (isPatch) this.unread.get(type).push(data)
    else this.unread.set(type, [data])
    const answer = type === 'ack' || type === 'refusal' ? JSON.parse(String(data)) : null
    for (const waiting of this.awaited) {
      if (waiting.key !== (answer?.id ?? type)) continue
      this.awaited.delete(waiting)
      waiting.resolve(answer ?? at)
    }
  }
}
