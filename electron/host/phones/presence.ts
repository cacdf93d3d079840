import { Allowances } from '../allowance'
import { LIMITS } from '../limits'
import type { Services } from '../services'

const LATER_MS = 1000

/** Tells the room when a phone comes or goes: at once, unless that phone keeps doing it. */
export class Presence {
  private readonly changes: Allowances
  private cancelLater: (() => void) | null = null

  constructor(private readonly services: Services) {
    this.changes = new Allowances(LIMITS.comingsAndGoings, () => services.world.uptime())
  }

  changed(phoneId: string): void {
    const allowance = this.changes.of(phoneId)
    if (allowance.isSpent) {
      this.cancelLater ??= this.services.world.after(LATER_MS, () => this.announce())
    } else {
      allowance.spend()
      this.announce()
    }
  }

  stop(): void {
    this.cancelLater?.()
    this.cancelLater = null
  }

  private announce(): void {
    this.stop()
    this.services.publish('phones', 'stage')
  }
}
