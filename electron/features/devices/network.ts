import { networkInterfaces } from 'node:os'
import { isDeepStrictEqual } from 'node:util'
import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import type { Address, NetworkView } from '@shared/protocol/phones'
import { saveIfPossible } from '../../platform/faults'
import type { Reach } from '../../server/addresses'
import { Listener } from '../../server/listener'
import type { SettingsStore } from '../../store/settings'
import { likeliestAddress, pickedAddress, rankAddresses, type Interfaces } from './address-choice'

const FIRST_PORT = 4747

export interface NetworkOptions {
  /** Whether to listen beyond loopback throughout, with phones on or off. */
  lan?: boolean
  /** Other names for this machine, such as `cafe.local`. */
  allowHosts?: string[]
  interfaces?: () => Interfaces
}

/** Where other devices find the host. */
export class Network implements Reach {
  readonly listener = new Listener()
  private readonly seen = shallowRef<NetworkView>({
    addresses: [],
    inUse: null,
    picked: false,
    movedFrom: null,
  })
  /** What to tell the referee, if the port of the last launch was taken. */
  portNews: string | null = null
  /** It outlasts a gap between two networks. */
  private lastInUse: string | null = null

  constructor(
    private readonly settings: SettingsStore,
    private readonly options: NetworkOptions = {},
  ) {}

  get view(): NetworkView {
    return this.seen.value
  }

  get alwaysOpen(): boolean {
    return this.options.lan ?? false
  }

  /** `192.168.1.20:4747`. Null with no network that a phone could be on. */
  get shortAddress(): string | null {
    return this.view.inUse && `${this.view.inUse}:${this.listener.port}`
  }

  answersTo(name: string): boolean {
    if (this.options.allowHosts?.some((allowed) => allowed.toLowerCase() === name)) return true
    return this.listener.wide && this.addresses().some(({ address }) => address === name)
  }

  /** With no port asked for, it takes the last one used, or a free one if that is taken. */
  async listen(asked?: number): Promise<void> {
    const { listener, settings, alwaysOpen } = this
    const last = settings.recall('port')
    await (asked === undefined
      ? listener.start(last ?? FIRST_PORT, alwaysOpen).catch(() => listener.start(0, alwaysOpen))
      : listener.start(asked, alwaysOpen))
    const { port } = listener
    if (port === last) return
    saveIfPossible(() => settings.remember('port', port))
    if (asked !== undefined || last === undefined) return
    this.portNews = `Port ${last} was taken, so the address has changed. Any phones or TVs must join again.`
  }

  async open(): Promise<void> {
    await this.listener.widen()
    this.lookAfresh()
  }

  async shut(): Promise<void> {
    if (!this.alwaysOpen) await this.listener.narrow()
  }

  /** Reads the machine's addresses again. */
  look(): void {
    const addresses = this.addresses()
    const picked = pickedAddress(addresses, this.settings.recall('address') ?? null)
    const inUse = (picked ?? likeliestAddress(addresses))?.address ?? null
    const moved = inUse !== null && inUse !== this.lastInUse
    const movedFrom = moved ? this.lastInUse : this.view.movedFrom
    if (moved) this.lastInUse = inUse
    const view = { addresses, inUse, picked: picked !== undefined, movedFrom }
    if (!isDeepStrictEqual(view, this.view)) this.seen.value = view
  }

  pick(wanted: string | null): void {
    const address = this.addresses().find((each) => each.address === wanted) ?? null
    if (wanted !== null && !address) {
      refuse('no-such-address', 'This computer no longer has that address. Choose another.')
    }
    this.settings.remember('address', address)
    this.lookAfresh()
  }

  private lookAfresh(): void {
    this.lastInUse = null
    this.look()
  }

  private addresses(): Address[] {
    try {
      return rankAddresses((this.options.interfaces ?? networkInterfaces)())
    } catch {
      // A sandbox may forbid the question, which leaves no address to offer.
      return []
    }
  }
}
