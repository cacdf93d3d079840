import { shallowRef, type ShallowRef } from '@vue/reactivity'
import { saveIfPossible } from '../../platform/faults'
import { logError } from '../../platform/log'
import { asRefusal } from '../../server/refusals'
import { EVENING_GAP_MS, LONGEST_EVENING_MS } from '../../store/sessions/sessions'
import type { AdmissionSettings } from '../../store/settings'
import type { Basics } from '../basics'
import type { SystemClock } from '../sessions'
import { newCode } from './codes'
import type { Network } from './network'

/** No system says when its network changes, and a timer stands still while the computer sleeps. */
const GLANCE_MS = 5000

const UNATTENDED = { on: true, unattended: true }

export interface OpeningNeeds extends Basics {
  systemClock: SystemClock
  network: Network
}

/** Whether phones are on, and under what code. All of it lasts one evening. */
export class Opening {
  /** Why phones did not come back on after a restart. */
  readonly trouble = shallowRef<string | null>(null)
  private readonly current: ShallowRef<AdmissionSettings>
  private turning: Promise<unknown> = Promise.resolve()
  private cancelGlance: (() => void) | undefined
  private closed = false

  constructor(
    private readonly needs: OpeningNeeds,
    /** For when those who are waiting can wait no longer. */
    private readonly onShut: () => void,
  ) {
    this.current = shallowRef(this.tonights(needs.store.settings.recall('door')))
  }

  get settings(): AdmissionSettings {
    return this.current.value
  }

  /** `--lan` turns phones on at any hour, which opens the evening to nobody. */
  get isOpenToDevices(): boolean {
    const { store, world } = this.needs
    const { on, unattended } = this.settings
    return on && (!unattended || store.sessions.current(world.now()) !== undefined)
  }

  /** To be called once the host is listening. Nothing here keeps the app from opening. */
  async resume(): Promise<void> {
    const { network } = this.needs
    if (!this.settings.on && !network.alwaysOpen) return
    try {
      await network.open()
      this.impose(this.settings.on ? this.settings : { ...this.settings, ...UNATTENDED })
    } catch (error) {
      this.trouble.value = asRefusal(error).message
      this.impose({ ...this.settings, on: false })
    }
  }

  /** One turn at a time, since each moves the port. */
  turn(on: boolean): Promise<void> {
    const turned = this.turning.then(() => (on ? this.turnOn() : this.turnOff()))
    this.turning = turned.catch(() => undefined)
    return turned
  }

  change(changes: Partial<AdmissionSettings>): void {
    const { store, world } = this.needs
    const before = this.settings.on ? this.settings : this.tonights(this.settings)
    const until = Math.max(before.until, world.now() + EVENING_GAP_MS)
    const settings = { ...before, until, ...changes }
    store.settings.remember('door', settings)
    this.adopt(settings)
  }

  /** For what has to happen even on a full disk. */
  impose(settings: AdmissionSettings): void {
    saveIfPossible(() => this.needs.store.settings.remember('door', settings))
    this.adopt(settings)
  }

  close(): void {
    this.closed = true
    this.cancelGlance?.()
  }

  private async turnOn(): Promise<void> {
    const { network } = this.needs
    await network.open()
    if (this.closed) return
    this.trouble.value = null
    try {
      this.change({ on: true, unattended: false })
    } catch (error) {
      if (!this.settings.on) await network.shut()
      throw error
    }
  }

  private async turnOff(): Promise<void> {
    if (this.closed) return
    this.impose({ ...this.tonights(this.settings), on: false })
    await this.needs.network.shut()
  }

  private adopt(settings: AdmissionSettings): void {
    const { world } = this.needs
    this.current.value = settings
    this.cancelGlance?.()
    if (settings.on) this.cancelGlance = world.after(GLANCE_MS, () => this.glance())
    else this.onShut()
  }

  private glance(): void {
    const { world, systemClock, network } = this.needs
    this.cancelGlance = world.after(GLANCE_MS, () => this.glance())
    try {
      systemClock.follow()
      this.followSession()
      if (!this.isTonights(this.settings)) return this.endEvening()
      network.look()
    } catch (error) {
      logError('The network could not be checked', error)
    }
  }

  /** Phones stay on for as long as a session lasts, wherever the clock has been put. */
  private followSession(): void {
    const { store, world } = this.needs
    const session = store.sessions.current(world.now())
    if (!session) return
    const own = Math.min(this.settings.until, world.now() + EVENING_GAP_MS)
    const until = Math.max(own, session.lapsesAt)
    if (until !== this.settings.until) this.impose({ ...this.settings, until })
  }

  private endEvening(): void {
    if (!this.needs.network.alwaysOpen) {
      this.turn(false).catch((error: unknown) => logError('Phones could not be turned off', error))
      return
    }
    this.onShut()
    this.impose({ ...this.tonights(undefined), ...UNATTENDED })
  }

  private tonights(kept: AdmissionSettings | undefined): AdmissionSettings {
    if (kept && this.isTonights(kept)) return kept
    const until = this.needs.world.now() + EVENING_GAP_MS
    return { on: false, mode: 'ask', code: newCode(), until, present: [] }
  }

  private isTonights({ until }: AdmissionSettings): boolean {
    const left = until - this.needs.world.now()
    // More than an evening left means that the clock has been put back.
    return left >= 0 && left <= LONGEST_EVENING_MS
  }
}
