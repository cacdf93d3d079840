import type { World } from '../../platform/world'
import type { DeviceStore } from '../../store/devices/devices'
import { hashOf, newToken } from './codes'

/** Big screens that came by a short address. Their tokens are their own, so they can be removed. */
export class Tvs {
  private readonly hangUps = new Set<() => void>()

  constructor(
    private readonly devices: DeviceStore,
    private readonly world: World,
  ) {}

  get any(): boolean {
    return this.devices.hasAny('tv')
  }

  newToken(): string {
    const token = newToken()
    this.devices.note('tv', hashOf(token), this.world.now())
    return token
  }

  /** Calls `hangUp` if a TV with this token is removed. Gives a way to stop watching. */
  watch(token: string, hangUp: () => void): () => void {
    if (this.devices.kindOf(hashOf(token)) === 'tv') this.hangUps.add(hangUp)
    return () => this.hangUps.delete(hangUp)
  }

  removeAll(): void {
    this.devices.forgetAll('tv')
    for (const hangUp of this.hangUps) hangUp()
  }
}
