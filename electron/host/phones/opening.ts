import { logError } from '../../log/log'
import { saveIfPossible } from '../../store/faults'
import { EVENING_GAP_MS, LONGEST_EVENING_MS } from '../../store/sessions'
import type { DoorSettings } from '../../store/settings'
import { newCode } from '../codes'
import { asRefusal } from '../refusals'
import type { Services } from '../services'

/** No system says when its network changes, and a timer stands still while the computer sleeps. */
const GLANCE_MS = 5000

export type Needs = Pick<
  Services,
  'store' | 'world' | 'systemClock' | 'table' | 'network' | 'publish'
>

/** Whether phones are on, and under what code. All of it lasts one evening. */
export class Opening {
  settings: DoorSettings
  /** Why phones did not come back on after a restart. */
  trouble: string | null = null
  private turning: Promise<unknown> = Promise.resolve()
  private cancelGlance: (() => void) | undefined
  private closed = false

  constructor(
    private readonly services: Needs,
    /** For when those who are waiting can wait no longer. */
    private readonly onShut: () => void,
  ) {
    this.settings = this.tonights(services.store.settings.recall('door'))
  }

  /** To be called once the host is listening. Nothing here keeps the app from opening. */
  async resume(): Promise<void> {
    const { network } = this.services
    if (!this.settings.on && !network.alwaysOpen) return
    try {
      await network.open()
      this.impose({ ...this.settings, on: true })
    } catch (error) {
      this.trouble = asRefusal(error).message
      this.impose({ ...this.settings, on: false })
    }
  }

  /** One turn at a time, since each moves the port. */
  turn(on: boolean): Promise<void> {
    const turned = this.turning.then(() => (on ? this.turnOn() : this.turnOff()))
    this.turning = turned.catch(() => undefined)
    return turned
  }

  change(changes: Partial<DoorSettings>): void {
    const { store, world } = this.services
    const before = this.settings.on ? this.settings : this.tonights(this.settings)
    const until = Math.max(before.until, world.now() + EVENING_GAP_MS)
    const settings = { ...before, until, ...changes }
    store.settings.remember('door', settings)
    this.adopt(settings)
  }

  /** For what has to happen even on a full disk. */
  impose(settings: DoorSettings): void {
    saveIfPossible(() => this.services.store.settings.remember('door', settings))
    this.adopt(settings)
  }

  close(): void {
    this.closed = true
    this.cancelGlance?.()
  }

  private async turnOn(): Promise<void> {
    const { network } = this.services
    await network.open()
    if (this.closed) return
    this.trouble = null
    try {
      this.change({ on: true })
    } catch (error) {
      if (!this.settings.on) await network.shut()
      throw error
    }
  }

  private async turnOff(): Promise<void> {
    if (this.closed) return
    this.impose({ ...this.tonights(this.settings), on: false })
    await this.services.network.shut()
  }

  private adopt(settings: DoorSettings): void {
    const { table, world, publish } = this.services
    this.settings = settings
    this.cancelGlance?.()
    if (settings.on) this.cancelGlance = world.after(GLANCE_MS, () => this.glance())
    else this.onShut()
    const welcoming = settings.on && settings.mode !== 'locked'
    if (!welcoming && table.cover?.kind === 'joining') table.setCover(null)
    publish('phones', 'stage')
  }

  private glance(): void {
    const { world, systemClock, network, publish } = this.services
    this.cancelGlance = world.after(GLANCE_MS, () => this.glance())
    try {
      systemClock.follow()
      this.followSession()
      if (!this.isTonights(this.settings)) return this.endEvening()
      if (network.look()) publish('phones', 'stage')
    } catch (error) {
      logError('The network could not be checked', error)
    }
  }

  /** Phones stay on for as long as a session lasts, wherever the clock has been put. */
  private followSession(): void {
    const { store, world } = this.services
    const session = store.sessions.current(world.now())
    if (!session) return
    const own = Math.min(this.settings.until, world.now() + EVENING_GAP_MS)
    const until = Math.max(own, session.lapsesAt)
    if (until !== this.settings.until) this.impose({ ...this.settings, until })
  }

  private endEvening(): void {
    if (!this.services.network.alwaysOpen) {
      this.turn(false).catch((error: unknown) => logError('Phones could not be turned off', error))
      return
    }
    this.onShut()
    this.impose({ ...this.tonights(undefined), on: true })
  }

  private tonights(kept: DoorSettings | undefined): DoorSettings {
    if (kept && this.isTonights(kept)) return kept
    const until = this.services.world.now() + EVENING_GAP_MS
    return { on: false, mode: 'ask', code: newCode(), until, present: [], remotes: [] }
  }

  private isTonights({ until }: DoorSettings): boolean {
    const left = until - this.services.world.now()
    // More than an evening left means that the clock has been put back.
    return left >= 0 && left <= LONGEST_EVENING_MS
  }
}
