import { Refusal } from '@shared/base/refusal'
import type { Outcome } from '@shared/protocol/messages'
import type { Role } from '@shared/protocol/roles'
import { Pulse } from './pulse'

interface Page<Message> {
  /** The first message on each socket. */
  hello(): object
  onReady(role?: Role, deviceId?: string): void
  /** Says whether to try again. */
  onClose(code: number): boolean
  onMessage(message: Message): void
  /** How long the host has to answer a ping. */
  patienceMs: number
}

interface Unanswered {
  text: string
  resolve(reply: unknown): void
  reject(refusal: Refusal): void
}

const RETRY_MS = 500
const REACH_TIMEOUT_MS = 2000
const DROPPED = 1006
const MESSAGE_TOO_BIG = 1009

/** The socket to the host. It reconnects by itself, and sends again what was never answered. */
export class Connection<Message extends { type: string }> {
  private socket: WebSocket | undefined
  /** Aborted to stop hearing from a socket, or to call off the wait for the next. */
  private attempt = new AbortController()
  private readonly pulse: Pulse
  private online = false
  private readonly unanswered = new Map<string, Unanswered>()

  constructor(
    private readonly path: string,
    private readonly page: Page<Message>,
  ) {
    this.pulse = new Pulse(page.patienceMs, {
      ping: () => this.ping(),
      onSilence: () => this.lose(DROPPED),
    })
    this.redial()
  }

  /** Opens a new socket now, whatever the last one looked like. */
  redial(): void {
    this.hangUp()
    const { signal } = this.attempt
    const socket = new WebSocket(`ws://${location.host}${this.path}`)
    const hello = (): void => socket.send(JSON.stringify(this.page.hello()))
    const hear = ({ data }: MessageEvent<string>): void => this.receive(JSON.parse(data) as Message)
    socket.addEventListener('open', hello, { signal })
    socket.addEventListener('message', hear, { signal })
    socket.addEventListener('close', ({ code }) => this.lose(code), { signal })
    this.socket = socket
    this.pulse.start()
  }

  /** Rejects with a `Refusal`. */
  request(type: string, fields: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.online) {
        throw new Refusal(
          'offline',
          'Not connected, so that did not happen. Try again in a moment.',
        )
      }
      const id = newId()
      const text = JSON.stringify({ ...fields, id, type })
      this.unanswered.set(id, { text, resolve, reject })
      this.socket?.send(text)
      this.pulse.asked()
    })
  }

  /** Refuses all that is unanswered, which would otherwise be sent again. */
  giveUp(refusal: Refusal): void {
    for (const waiting of this.unanswered.values()) waiting.reject(refusal)
    this.unanswered.clear()
  }

  /** For good, unless `redial` is called. */
  hangUp(): void {
    this.online = false
    this.attempt.abort()
    this.attempt = new AbortController()
    this.pulse.stop()
    this.socket?.close()
  }

  private lose(code: number): void {
    this.hangUp()
    // Sent again, a message that is too big would only close the next socket too.
    if (code === MESSAGE_TOO_BIG) {
      this.giveUp(
        new Refusal('too-big', 'That was far too long to send. Shorten it and try again.'),
      )
    }
    if (this.page.onClose(code)) void this.redialOnceReachable(this.attempt.signal)
  }

  /** Browsers hold back a new socket for seconds after several have failed, but not a request. */
  private async redialOnceReachable(calledOff: AbortSignal): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
    while (!calledOff.aborted && !(await hostAnswers()))
    if (!calledOff.aborted) this.redial()
  }

  private ping(): void {
    if (this.online) this.socket?.send(JSON.stringify({ id: newId(), type: 'ping' }))
  }

  private receive(received: Message): void {
    const message = received as Outcome
    this.pulse.heard()
    if (message.type === 'ready') {
      this.online = true
      // The host knows a command by its id, so one that did arrive is not applied twice.
      for (const { text } of this.unanswered.values()) this.socket?.send(text)
      this.page.onReady(message.role, message.deviceId)
    } else if ('id' in message && message.id !== null) {
      const waiting = this.unanswered.get(message.id)
      this.unanswered.delete(message.id)
      this.pulse.answered()
      if (message.type === 'ack') waiting?.resolve(message.reply)
      else waiting?.reject(new Refusal(message.code, message.message))
    } else {
      this.page.onMessage(received)
    }
  }
}

async function hostAnswers(): Promise<boolean> {
  const signal = AbortSignal.timeout(REACH_TIMEOUT_MS)
  return fetch(location.pathname, { method: 'HEAD', cache: 'no-store', signal }).then(
    () => true,
    () => false,
  )
}

/** `crypto.randomUUID` is missing on a café's plain HTTP. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
