import { timingSafeEqual } from 'node:crypto'
import type { Role } from '@shared/protocol/roles'
import { saveIfPossible } from '../../platform/faults'
import type { World } from '../../platform/world'
import type { DeviceKind, DeviceStore } from '../../store/devices/devices'
import type { Admission } from './admission'
import { hash, hashOf, newToken } from './codes'
import type { Tvs } from './tvs'

/**
 * The referee's token lasts one launch. A big screen's outlasts it, so that a TV reconnects. A
 * phone's own token counts as a referee's for as long as that phone is a remote.
 */
export class Tokens {
  readonly referee = newToken()
  readonly screen = newToken()

  constructor(
    private readonly devices: DeviceStore,
    private readonly tvs: Tvs,
    private readonly world: World,
    private readonly admission: () => Admission,
  ) {
    this.remember('screen', this.screen)
  }

  roleOf(token: string): Role | null {
    if (timingSafeEqual(hash(token), hash(this.referee))) return 'owner'
    if (this.remoteWith(token)) return 'staff'
    const kind = token === this.screen ? 'screen' : this.devices.kindOf(hashOf(token))
    if (!kind) return null
    this.remember(kind, token)
    return 'screen'
  }

  /** The id of the phone that holds this token, if it is a remote. */
  remoteWith(token: string): string | null {
    const phoneId = this.admission().holderOf(token)?.id
    return phoneId && this.admission().isRemote(phoneId) ? phoneId : null
  }

  watch(token: string, hangUp: () => void): () => void {
    return this.tvs.watch(token, hangUp)
  }

  private remember(kind: DeviceKind, screenToken: string): void {
    const tokenHash = hashOf(screenToken)
    saveIfPossible(() => this.devices.note(kind, tokenHash, this.world.now()))
  }
}
