/** So much at once, and then so much a second. */
export interface Rate {
  burst: number
  perSecond: number
}

type Clock = () => number

const realTime: Clock = () => performance.now()

/** What is left of a rate. It can be overspent, where a cost is known only afterwards. */
export class Allowance {
  private left: number
  private countedAt: number

  constructor(
    private readonly rate: Rate,
    private readonly now = realTime,
  ) {
    this.left = rate.burst
    this.countedAt = now()
  }

  get isFull(): boolean {
    return this.waitMs(this.rate.burst) === 0
  }

  get isSpent(): boolean {
    return this.waitMs(1) > 0
  }

  /** How long until it has `cost` to spend. */
  waitMs(cost: number): number {
    this.refill()
    return Math.max(0, ((cost - this.left) / this.rate.perSecond) * 1000)
  }

  spend(cost = 1): void {
    this.refill()
    this.left -= cost
  }

  private refill(): void {
    const now = this.now()
    // A laptop's clock can be put back.
    const seconds = Math.max(0, now - this.countedAt) / 1000
    this.left = Math.min(this.rate.burst, this.left + seconds * this.rate.perSecond)
    this.countedAt = now
  }
}

/** An allowance each, for addresses or for phones. */
export class Allowances {
  private readonly each = new Map<string, Allowance>()

  constructor(
    private readonly rate: Rate,
    private readonly now = realTime,
  ) {}

  of(key = ''): Allowance {
    const known = this.each.get(key)
    if (known) return known
    for (const [other, allowance] of this.each) if (allowance.isFull) this.each.delete(other)
    const fresh = new Allowance(this.rate, this.now)
    this.each.set(key, fresh)
    return fresh
  }
}
