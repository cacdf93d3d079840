import { shallowRef } from '@vue/reactivity'
import type { WebSocket } from 'ws'
import type { Client } from './clients'
import { LIMITS } from './limits'

/** One phone's socket. */
export class Line implements Client {
  private readonly holder = shallowRef<string | null>(null)
  private whenRead: (() => void) | null = null

  constructor(
    private readonly socket: WebSocket,
    readonly address: string,
  ) {}

  /** Null while it has only the code. */
  get phoneId(): string | null {
    return this.holder.value
  }

  set phoneId(id: string | null) {
    this.holder.value = id
  }

  /** Whether so much is waiting for it to read that more would only pile up. */
  private get isBehind(): boolean {
    return this.socket.bufferedAmount > LIMITS.stalledBytes
  }

  /** If it is, `wake` is called once it has caught up. */
  isStalled(wake: () => void): boolean {
    if (this.isBehind) this.whenRead = wake
    return this.isBehind
  }

  send(text: string): void {
    this.socket.send(text, this.written)
    this.dropIfFarBehind()
  }

  pong(data: Buffer): void {
    this.socket.pong(data, false, this.written)
    this.dropIfFarBehind()
  }

  hangUp(code: number): void {
    this.socket.close(code)
  }

  private dropIfFarBehind(): void {
    if (this.socket.bufferedAmount > LIMITS.droppedBytes) this.socket.terminate()
  }

  private readonly written = (error?: Error | null): void => {
    const work = this.whenRead
    if (error || !work || this.isBehind) return
    this.whenRead = null
    work()
  }
}
