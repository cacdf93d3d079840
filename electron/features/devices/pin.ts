import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import {
  FORGOTTEN_PIN_HOURS,
  NO_PIN,
  PIN_NEEDED,
  UNLOCKED_MINUTES,
  type PinView,
} from '@shared/protocol/pin'
import { saveIfPossible } from '../../platform/faults'
import type { World } from '../../platform/world'
import type { KeptPin, SettingsStore } from '../../store/settings'

const MINUTE_MS = 60_000
const FREE_TRIES = 5
const LONGEST_WAIT_MINUTES = 60

const stretch = promisify<string, string, number, Buffer>(scrypt)
const keyOf = (pin: string, salt: string): Promise<Buffer> => stretch(pin, salt, 32)

/** Stands between whoever is at the owner's panel and what cannot be taken back. */
export class Pin {
  private readonly unlocked = shallowRef<{ until: number; cancel: () => void } | null>(null)
  /** It is held here too, so that a full disk neither stops the count nor keeps the owner out. */
  private readonly kept = shallowRef<KeptPin>()
  private cancelGlance: (() => void) | undefined

  constructor(
    private readonly settings: SettingsStore,
    private readonly world: World,
  ) {
    this.kept.value = settings.recall('pin')
    this.glance()
  }

  get view(): PinView {
    const pin = this.kept.value
    if (!pin) return NO_PIN
    return { state: this.isUnlocked ? 'unlocked' : 'locked', removedAt: pin.removedAt }
  }

  check(): void {
    if (!this.kept.value || this.isUnlocked) return
    this.lock()
    refuse(PIN_NEEDED, 'That needs the PIN.')
  }

  /** Null removes it. */
  async set(typed: string | null): Promise<void> {
    if (typed === null) {
      this.settings.forget('pin')
      this.kept.value = undefined
    } else {
      const salt = randomBytes(16).toString('hex')
      const key = (await keyOf(typed, salt)).toString('hex')
      const pin = { salt, key, wrong: 0, triedAt: 0, removedAt: null }
      this.settings.remember('pin', pin)
      this.kept.value = pin
    }
    this.lock()
  }

  async unlock(typed: string): Promise<void> {
    const { world } = this
    const pin = this.kept.value
    if (!pin) return
    const minutes = Math.ceil(this.waitMs(pin) / MINUTE_MS)
    if (minutes > 0) {
      const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`
      refuse('too-often', `Too many wrong PINs. Try again in ${wait}.`)
    }
    // Counted before it is checked, so that neither a burst of tries nor a kill gets any for free.
    this.note({ wrong: pin.wrong + 1, triedAt: world.now() })
    const key = await keyOf(typed, pin.salt)
    if (!timingSafeEqual(key, Buffer.from(pin.key, 'hex'))) refuse('wrong-pin', 'Wrong PIN.')
    this.note({ wrong: 0, removedAt: null })
    this.lock()
    const ms = UNLOCKED_MINUTES * MINUTE_MS
    this.unlocked.value = {
      until: world.sinceBoot() + ms,
      cancel: world.after(ms, () => this.lock()),
    }
  }

  lock(): void {
    this.unlocked.value?.cancel()
    this.unlocked.value = null
  }

  forgotten(): void {
    if (this.kept.value?.removedAt !== null) return
    this.note({ removedAt: this.world.now() + FORGOTTEN_PIN_HOURS * 60 * MINUTE_MS })
    this.glance()
  }

  close(): void {
    this.cancelGlance?.()
    this.lock()
  }

  /** Removes a forgotten PIN when that is due. It looks often, since one long timer would oversleep. */
  private glance(): void {
    this.cancelGlance?.()
    const removedAt = this.kept.value?.removedAt
    if (!removedAt) return
    if (removedAt > this.world.now()) {
      this.cancelGlance = this.world.after(MINUTE_MS, () => this.glance())
    } else {
      this.kept.value = undefined
      saveIfPossible(() => this.settings.forget('pin'))
    }
  }

  /** A timer stands still while the lid is shut. */
  private get isUnlocked(): boolean {
    return this.world.sinceBoot() < (this.unlocked.value?.until ?? -Infinity)
  }

  private waitMs({ wrong, triedAt }: KeptPin): number {
    const since = this.world.now() - triedAt
    // A clock that has been put back must not keep the owner out until it has caught up.
    if (wrong < FREE_TRIES || since < 0) return 0
    return Math.min(2 ** (wrong - FREE_TRIES), LONGEST_WAIT_MINUTES) * MINUTE_MS - since
  }

  private note(changes: Partial<KeptPin>): void {
    if (!this.kept.value) return
    const pin = (this.kept.value = { ...this.kept.value, ...changes })
    saveIfPossible(() => this.settings.remember('pin', pin))
  }
}
