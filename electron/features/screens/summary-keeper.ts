import { setImmediate as nextTurn } from 'node:timers/promises'
import { shallowRef } from '@vue/reactivity'
import type { Ladder } from '@shared/league/figures'
import type { Summary } from '@shared/protocol/summary'
import { Source, Watched } from '../../platform/changes'
import { logError } from '../../platform/log'
import { summaryFacts, summaryOf, type SummaryFacts, type SummaryNeeds } from './summary-view'

const FIRST_RETRY_MS = 2000
const LONGEST_RETRY_MS = 120_000

interface WorkedOut {
  from: SummaryFacts
  summary: Summary
}

/** Works the summary out again after each change, one working at a time, while anybody is looking. */
export class SummaryKeeper {
  private readonly outdated = new Source()
  private readonly facts: Watched<SummaryFacts>
  private readonly last = shallowRef<WorkedOut | 'failed' | null>(null)
  private readonly lastLadder = shallowRef<Ladder>({
    playerIds: [],
    places: [],
    played: [],
    points: [],
  })
  private working = false
  private closed = false
  private retryMs = FIRST_RETRY_MS
  private cancelRetry: (() => void) | null = null

  constructor(
    private readonly needs: SummaryNeeds,
    private readonly isWatched: () => boolean,
  ) {
    this.facts = new Watched(
      () => summaryFacts(needs),
      () => this.outdated.change(),
    )
  }

  /** Undefined while it is out of date, so that nobody is told a name that has since been erased. */
  get current(): Summary | null | undefined {
    const last = this.last.value
    // No summary is better than a wrong one.
    if (last === 'failed') return null
    return last && this.isCurrent(last) ? last.summary : undefined
  }

  /** The last stays up until the league's worker has worked out the next. */
  get ladder(): Ladder {
    return this.lastLadder.value
  }

  /** A reaction: it is called again after any change to what the summary is made from. */
  catchUp(): void {
    this.outdated.read()
    if (this.isWatched() && !this.working) void this.work()
  }

  close(): void {
    this.closed = true
    this.facts.stop()
    this.cancelRetry?.()
  }

  private isCurrent({ from }: WorkedOut): boolean {
    return !this.facts.isStale && this.facts.get() === from
  }

  private async work(): Promise<void> {
    this.working = true
    try {
      // The command that made the change is answered first.
      for (await nextTurn(); this.isOwed; await nextTurn()) {
        this.cancelRetry?.()
        const from = this.facts.get()
        const { ladder, ...summary } = await summaryOf(this.needs, from)
        this.lastLadder.value = ladder
        if (this.isCurrent({ from, summary })) this.last.value = { from, summary }
        this.retryMs = FIRST_RETRY_MS
      }
    } catch (error) {
      if (this.closed) return
      logError('The standings could not be worked out', error)
      this.last.value = 'failed'
      this.cancelRetry = this.needs.world.after(this.retryMs, () => this.catchUp())
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS)
    } finally {
      this.working = false
    }
  }

  private get isOwed(): boolean {
    return !this.closed && this.isWatched() && !this.current
  }
}
