import { shifted } from '@shared/agenda/order'
import type { Source } from '../../platform/changes'
import { saveIfPossible } from '../../platform/faults'
import { logError } from '../../platform/log'
import type { Basics } from '../basics'

const GLANCE_MS = 15_000
/** The time since booting comes in whole seconds on some systems. */
const SLACK_MS = 2000
/** Enough for a wrong time zone, or am for pm. More is another day, as when a virtual machine wakes. */
const SAME_EVENING_MS = 13 * 3_600_000

/**
 * Timers are stored by the time of day, so that they run on through a restart or a sleep. When the
 * system's clock is set they are moved along with it, and so have as long left as they had.
 * So is the evening, which would otherwise lapse.
 */
export class SystemClock {
  /** When this program and this computer started, by the clock as it was last seen. */
  private launchedAt: number
  private bootedAt: number
  private cancel: () => void

  constructor(
    private readonly basics: Basics,
    private readonly time: Source,
  ) {
    const { world } = basics
    this.launchedAt = world.now() - world.uptime()
    this.bootedAt = world.now() - world.sinceBoot()
    this.cancel = this.glanceLater()
  }

  /** To be called before anything reads a timer. Never throws. */
  follow(): void {
    const { world } = this.basics
    const launchedAt = world.now() - world.uptime()
    if (Math.abs(launchedAt - this.launchedAt) < SLACK_MS) return
    const bootedAt = world.now() - world.sinceBoot()
    const setBy = Math.round(bootedAt - this.bootedAt)
    this.launchedAt = launchedAt
    this.bootedAt = bootedAt
    try {
      if (Math.abs(setBy) >= SLACK_MS) saveIfPossible(() => this.shiftTimers(setBy))
    } catch (error) {
      logError('Timers could not follow the clock', error)
    }
    // After a sleep too, through which the pages' own countdowns stood still.
    this.time.change()
  }

  close(): void {
    this.cancel()
    this.follow()
  }

  private shiftTimers(ms: number): void {
    const { store, world } = this.basics
    const session = store.sessions.current(world.now() - ms)
    store.transaction(() => {
      if (session && Math.abs(ms) < SAME_EVENING_MS) store.sessions.shift(session.id, ms)
      store.tournaments.shiftTimers(ms)
      store.extraTime.shift(ms)
      store.refereeCalls.shift(ms)
      const stored = store.order.read()
      if (stored) store.order.save({ ...stored, order: shifted(stored.order, ms) })
    })
  }

  private glanceLater(): () => void {
    return this.basics.world.after(GLANCE_MS, () => {
      this.cancel = this.glanceLater()
      this.follow()
    })
  }
}
