import { EventEmitter } from 'node:events'
import type { Store } from '../store/store'
import { backUpDaily } from './daily-backups'
import type { Host } from './host'
import { sweepPhotosRegularly } from './photos'

/**
 * A host serves one store for life, so that nothing which it remembers, or has yet to finish, can
 * reach another. When a private event starts or ends, a new host takes over the port and the pages.
 */
export class Hosts {
  current: Host
  /** `change` follows every publication, whoever is the host. */
  readonly events = new EventEmitter<{ change: []; switch: [] }>()
  private routines: (() => void)[] = []

  constructor(
    store: Store,
    private readonly hostFor: (store: Store) => Host,
  ) {
    this.current = this.appoint(store)
  }

  /** To be called once the port is open. */
  async begin(): Promise<void> {
    const { services } = this.current
    services.erasures.resume()
    this.routines = [backUpDaily(services), sweepPhotosRegularly(services)]
    await services.door.opening.resume()
  }

  /** The new host is in charge as soon as this has been called. */
  async switchTo(store: Store): Promise<void> {
    const [old, next] = [this.current, this.appoint(store)]
    const { pages } = old
    this.close()
    this.current = next
    next.screenUrl = old.screenUrl
    this.events.emit('switch')
    const { door, network } = next.services
    for (const page of pages) {
      if (page.remote && !door.isRemote(page.remote.phoneId)) page.remote.hangUp()
      else next.connect(page)
    }
    this.events.emit('change')
    await this.begin()
    if (!door.settings.on) await network.shut()
  }

  close(): void {
    for (const stop of this.routines) stop()
    this.current.close()
  }

  private appoint(store: Store): Host {
    const host = this.hostFor(store)
    host.events.on('change', () => this.events.emit('change'))
    return host
  }
}
