import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import type { Role } from '@shared/protocol/messages'
import { saveIfPossible } from '../store/faults'
import type { DeviceKind, DeviceStore } from '../store/devices'
import type { Door } from './phones/door'
import type { World } from './world'

/**
 * The referee's token lasts one launch. A big screen's outlasts it, so that a TV reconnects. A
 * phone's own token counts as a referee's for as long as that phone is a remote.
 */
export class Tokens {
  readonly referee = newToken()
  readonly screen = newToken()

  constructor(
    private readonly devices: DeviceStore,
    private readonly world: World,
    private readonly door: () => Door,
  ) {
    this.remember('screen', this.screen)
  }

  roleOf(token: string): Role | null {
    if (timingSafeEqual(hash(token), hash(this.referee))) return 'referee'
    if (this.remoteWith(token)) return 'referee'
    const kind = token === this.screen ? 'screen' : this.devices.kindOf(hashOf(token))
    if (!kind) return null
    this.remember(kind, token)
    return 'screen'
  }

  /** The id of the phone that holds this token, if it is a remote. */
  remoteWith(token: string): string | null {
    const phoneId = this.door().holderOf(token)?.id
    return phoneId && this.door().isRemote(phoneId) ? phoneId : null
  }

  private remember(kind: DeviceKind, screenToken: string): void {
    const tokenHash = hashOf(screenToken)
    saveIfPossible(() => this.devices.note(kind, tokenHash, this.world.now()))
  }
}

export function newToken(): string {
  return randomBytes(18).toString('base64url')
}

/** What is stored of a token. */
export function hashOf(token: string): string {
  return hash(token).toString('hex')
}

function hash(token: string): Buffer {
  return createHash('sha256').update(token).digest()
}
