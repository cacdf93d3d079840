import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import { refuse } from '@shared/base/refusal'

export const LOOPBACK_ADDRESS = '127.0.0.1'
const EVERY_ADDRESS = '0.0.0.0'
/** A program on this machine answers at once, but Windows can take seconds to say that none does. */
const PROBE_MS = 300

/** The host's one port, on loopback alone or on every address. */
export class Listener {
  readonly server = createServer()
  port = 0
  /** Whether other devices can connect. */
  wide = false
  private closed = false
  private readonly visitors = new Set<Socket>()

  constructor() {
    this.server.on('connection', (socket: Socket) => {
      if (socket.localAddress === LOOPBACK_ADDRESS) return
      this.visitors.add(socket)
      socket.on('close', () => this.visitors.delete(socket))
    })
  }

  async start(port: number, wide: boolean): Promise<void> {
    const advice = 'Choose another with --port, or 0 for any free one.'
    // Windows and macOS let a listener on loopback share a port with one on every address.
    if (process.platform !== 'linux' && port !== 0 && (await isAnswered(port))) {
      refuse('port', `Port ${port} is in use. ${advice}`)
    }
    await this.listen(port, wide).catch((error: unknown) => {
      refuse('port', `Port ${port} ${whyNot(error)}. ${advice}`)
    })
  }

  async widen(): Promise<void> {
    if (this.wide) return
    try {
      await this.move(true)
    } catch (error) {
      await this.move(false)
      refuse(
        'port',
        `Phones stay off: port ${this.port} ${whyNot(error)} on the network. Close the program ` +
          'that has it or blocks it, or start Close Call with another --port.',
      )
    }
  }

  async narrow(): Promise<void> {
    if (!this.wide) return
    // Not at once, so that a phone hears why.
    for (const socket of this.visitors) socket.destroySoon()
    await this.move(false)
  }

  close(): void {
    this.closed = true
    this.server.close()
    this.server.closeAllConnections()
  }

  /** A server that stops listening keeps its WebSockets, so no page notices. */
  private async move(wide: boolean): Promise<void> {
    if (this.closed) return
    this.server.close()
    await this.listen(this.port, wide)
  }

  private async listen(port: number, wide: boolean): Promise<void> {
    await once(this.server.listen(port, wide ? EVERY_ADDRESS : LOOPBACK_ADDRESS), 'listening')
    this.port = (this.server.address() as AddressInfo).port
    this.wide = wide
    if (this.closed) this.close()
  }
}

/** It calls the port, since listening on every address would wake the firewall with phones off. */
async function isAnswered(port: number): Promise<boolean> {
  const socket = connect(port, LOOPBACK_ADDRESS)
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(PROBE_MS) })
    return true
  } catch {
    return false
  } finally {
    socket.destroy()
  }
}

function whyNot(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException
  return code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`
}
