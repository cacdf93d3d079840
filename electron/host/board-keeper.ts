import { setImmediate as breathe } from 'node:timers/promises'
import type { Board } from '@shared/protocol/board'
import { logError } from '../log/log'
import { boardView } from './board-view'
import type { Services } from './services'

const FIRST_RETRY_MS = 2000
const LONGEST_RETRY_MS = 120_000

/** Works the board out again after each change, one working at a time, while anybody is looking. */
export class BoardKeeper {
  /** Null while it is out of date, so that nobody is told a name that has since been erased. */
  current: Board | null = null
  private changes = 0
  private working = false
  private retryMs = FIRST_RETRY_MS
  private cancelRetry: (() => void) | null = null

  /** `watched` must be false once the host has closed. */
  constructor(
    private readonly services: Services,
    private readonly watched: () => boolean,
  ) {}

  outdate(): void {
    this.current = null
    this.changes += 1
    this.catchUp()
  }

  catchUp(): void {
    if (!this.current && !this.working && this.watched()) void this.work()
  }

  close(): void {
    this.cancelRetry?.()
  }

  private async work(): Promise<void> {
    this.working = true
    this.cancelRetry?.()
    try {
      while (!this.current) {
        // The command that made the change is answered first.
        await breathe()
        if (!this.watched()) return
        const { changes } = this
        const { ladder, ...board } = await boardView(this.services)
        this.services.floor.rank(ladder)
        if (changes === this.changes) this.current = board
      }
      this.retryMs = FIRST_RETRY_MS
    } catch (error) {
      if (!this.watched()) return
      logError('The standings could not be worked out', error)
      this.cancelRetry = this.services.world.after(this.retryMs, () => this.catchUp())
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS)
    } finally {
      this.working = false
    }
    // After a failure this says null: no board is better than a wrong one.
    this.services.publish('board')
  }
}
