import { timingSafeEqual } from 'node:crypto'
import { ASKING_TO_PAIR, UNKNOWN_TOKEN } from '@shared/protocol/messages'
import { saveIfPossible } from '../../platform/faults'
import type { Holder, Keys } from '../../server/keys'
import type { DeviceStore, StoredDevice } from '../../store/devices/devices'
import { hash, hashOf, newToken } from './codes'
import type { Devices } from './devices'
import type { Pairing } from './pairing'
import type { Pin } from './pin'

/** Those of whichever host is in charge. */
type Current = () => { devices: Devices; pairing: Pairing; pin: Pin }

/** The owner's token lasts one launch. A screen's outlasts it, and a device's lasts until revoked. */
export class Tokens implements Keys {
  readonly referee = newToken()
  readonly screen = newToken()

  constructor(
    private readonly store: DeviceStore,
    private readonly current: Current,
  ) {
    this.remember(this.screen)
  }

  holderOf(token: string): Holder | null {
    if (timingSafeEqual(hash(token), hash(this.referee))) return { role: 'owner', device: null }
    const device = this.deviceWith(token)
    if (device) {
      return this.current().devices.objectionTo(device.id) ? null : { role: device.role, device }
    }
    if (token !== this.screen && !this.store.hasScreenToken(hashOf(token))) return null
    this.remember(token)
    return { role: 'screen', device: null }
  }

  turnAway(token: string): number {
    const { devices, pairing } = this.current()
    if (pairing.hear(token)) return ASKING_TO_PAIR
    const device = this.deviceWith(token)
    return (device && devices.objectionTo(device.id)) ?? UNKNOWN_TOKEN
  }

  checkPin(): void {
    this.current().pin.check()
  }

  private deviceWith(token: string): StoredDevice | undefined {
    const wanted = hashOf(token)
    return this.store.all().find(({ tokenHash }) => tokenHash === wanted)
  }

  private remember(screenToken: string): void {
    saveIfPossible(() => this.store.noteScreenToken(hashOf(screenToken)))
  }
}
