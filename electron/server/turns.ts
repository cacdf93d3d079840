/** Does waiting work a little at a time, so that a deal can come between. */
export class Turns {
  private readonly waiting: (() => void)[] = []

  constructor(private readonly eachTurn: number) {}

  add(work: () => void): void {
    if (this.waiting.push(work) === 1) setImmediate(() => this.take())
  }

  private take(): void {
    const batch = this.waiting.splice(0, this.eachTurn)
    if (this.waiting.length > 0) setImmediate(() => this.take())
    for (const work of batch) work()
  }
}
