import { Allowance } from './allowance'
import { LIMITS } from './limits'

/** Does a phone's bidding in order and no faster than its rate, so that a burst loses nothing. */
export class Pacing {
  private readonly allowance = new Allowance(LIMITS.messages)
  private waiting: { cost: number; work(): void }[] = []
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly onFlood: () => void) {}

  add(cost: number, work: () => void): void {
    if (this.waiting.push({ cost, work }) > LIMITS.messagesWaiting) this.onFlood()
    else if (!this.timer) this.catchUp()
  }

  stop(): void {
    clearTimeout(this.timer)
    this.waiting = []
  }

  private catchUp(): void {
    this.timer = undefined
    for (let [next] = this.waiting; next; [next] = this.waiting) {
      const waitMs = this.allowance.waitMs(next.cost)
      if (waitMs > 0) return void (this.timer = setTimeout(() => this.catchUp(), waitMs))
      this.waiting.shift()
      this.allowance.spend(next.cost)
      next.work()
    }
  }
}
