import { EventEmitter } from 'node:events'
import { isPanel } from '@shared/protocol/roles'
import type { Network } from '../features/devices'
import type { Store } from '../store/store'
import type { Host } from './host'

/**
 * A host serves one store for life, so that nothing which it remembers, or has yet to finish, can
 * reach another. When a private event starts or ends, a new host takes over the port and the pages.
 */
export class Hosts {
  current: Host
  /** `change` follows every publication, whoever is the host. */
  readonly events = new EventEmitter<{ change: [] }>()

  constructor(
    store: Store,
    private readonly network: Network,
    private readonly hostFor: (store: Store) => Host,
  ) {
    this.current = this.appoint(store)
  }

  /** The new host is in charge as soon as this has been called. */
  async switchTo(store: Store): Promise<void> {
    const [old, next] = [this.current, this.appoint(store)]
    const pages = old.pages.clients.all
    old.close()
    this.current = next
    old.phoneSockets.hangUpAll()
    for (const page of pages) {
      if (isPanel(page.role)) page.tableId.value = next.firstTable
      next.pages.connect(page)
    }
    await next.start()
    if (!next.admission.isOn) await this.network.shut()
  }

  private appoint(store: Store): Host {
    const host = this.hostFor(store)
    host.publisher.events.on('change', () => this.events.emit('change'))
    return host
  }
}
