import { parseOrRefuse } from '@shared/base/refusal'
import { envelopeSchema, type Envelope } from '@shared/protocol/commands'
import type { Outcome } from '@shared/protocol/messages'
import type { Client, Clients } from './clients'
import type { Publisher, Wants } from './publisher'
import { parseJson, refusalMessage } from './refusals'

/** What one kind of client may know, and may ask for. */
export interface Protocol<Each> {
  wants: (client: Each) => Wants
  /** Gives the reply or a promise of it, or throws a `Refusal`. */
  obey: (client: Each, command: Envelope) => unknown
  /** For a view that cannot be built for a greeting. Left out, that is logged and the rest are sent. */
  onFault?: (error: unknown) => void
}

/** Greets clients, hears their commands and answers them: the same for pages as for phones. */
export class Channel<Each extends Client> {
  constructor(
    readonly clients: Clients<Each>,
    private readonly publisher: Publisher,
    private readonly protocol: Protocol<Each>,
  ) {
    clients.events.on('left', (client) => publisher.drop(client))
  }

  connect(client: Each): void {
    const { wants, onFault } = this.protocol
    this.publisher.settle()
    this.clients.add(client)
    this.publisher.settle()
    // A reaction may have turned it away.
    if (!this.clients.has(client)) return
    this.publisher.greet(client, () => wants(client), onFault)
    const ready: Outcome = {
      type: 'ready',
      role: client.role,
      deviceId: client.deviceId ?? undefined,
    }
    client.send(JSON.stringify(ready))
  }

  disconnect(client: Each): void {
    this.clients.delete(client)
  }

  receive(client: Each, text: string): void {
    this.publisher.settle()
    // A socket may still hand over what it had read when it was hung up on.
    if (!this.clients.has(client)) return
    let id: string | null = null
    const answer = (outcome: Outcome): void =>
      this.publisher.afterViews(() => client.send(JSON.stringify(outcome)))
    const refused = (error: unknown): void => answer(refusalMessage(id, error))
    try {
      const command = parseOrRefuse(envelopeSchema, parseJson(text), 'The message')
      id = command.id
      const acknowledge = (reply: unknown): void => answer({ type: 'ack', id: command.id, reply })
      const reply = command.type === 'ping' ? null : this.protocol.obey(client, command)
      if (reply instanceof Promise) reply.then(acknowledge, refused)
      else acknowledge(reply)
    } catch (error) {
      refused(error)
    }
  }
}
