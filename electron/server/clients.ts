import { EventEmitter } from 'node:events'
import { shallowReactive, type ShallowRef } from '@vue/reactivity'
import type { Role } from '@shared/protocol/roles'
import type { Viewer } from './publisher'

/** The host's end of a socket that has been let in. */
export interface Client extends Viewer {
  role?: Role
  deviceId?: string | null
  hangUp(code: number): void
}

/** A panel, a table's tablet or a screen. */
export interface Page extends Client {
  role: Role
  /** The table that a panel has open, or that a tablet is paired to. */
  tableId: ShallowRef<number | null>
  /** The tournament that a panel has open. */
  tournamentId: ShallowRef<string | null>
  /** Which screen it is, if it is one. */
  screenId: string | null
  /** Null for a page at one of the addresses that a launch prints. */
  deviceId: string | null
}

/** All the pages, or all the phones, that are connected. */
export class Clients<Each extends Client> {
  readonly events = new EventEmitter<{ came: [Each]; left: [Each] }>()
  private readonly connected = shallowReactive(new Set<Each>())

  get all(): Each[] {
    return [...this.connected]
  }

  has(client: Each): boolean {
    return this.connected.has(client)
  }

  add(client: Each): void {
    this.connected.add(client)
    this.events.emit('came', client)
  }

  delete(client: Each): void {
    if (this.connected.delete(client)) this.events.emit('left', client)
  }

  hangUp(client: Each, code: number): void {
    this.delete(client)
    client.hangUp(code)
  }

  /** For a host that is closing, so nobody is told. */
  clear(): void {
    this.connected.clear()
  }
}
