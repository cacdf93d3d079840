import { setImmediate as breathe } from 'node:timers/promises'
import { Refusal } from '@shared/engine/refusal'
import { stopped } from '../store/faults'
import type { Store } from '../store/store'
import type { Hire, Hired } from '../work/hire'
import type { LeagueDesk } from '../work/league-desk'

/** Keeps a `LeagueDesk` up to date with the store, and puts questions to it one at a time. */
export class League {
  private desk: Hired<LeagueDesk> | null = null
  private stale = false
  private closed = false
  private queue: Promise<unknown> = Promise.resolve()

  /** `onRead` is told how many results have been read, while the copy is filled. */
  constructor(
    private readonly store: Store,
    private readonly hire: Hire,
    private readonly onRead?: (results: number) => void,
  ) {}

  /** The answer reflects everything that was committed before the question. */
  readonly ask: Hired<LeagueDesk>['call'] = (method, ...args) => {
    const answer = this.queue.then(async () => (await this.briefedDesk()).call(method, ...args))
    this.queue = answer.catch((error: unknown) => {
      // Its thread may have died, or its copy be incomplete.
      if (!(error instanceof Refusal)) this.stale = true
    })
    return answer
  }

  /** For when results have changed other than one by one: a merge, an import or a restore. */
  reload(): void {
    this.stale = true
  }

  close(): void {
    this.closed = true
    this.desk?.dismiss()
  }

  private async briefedDesk(): Promise<Hired<LeagueDesk>> {
    this.checkOpen()
    while (!this.desk || this.stale) await this.briefNewDesk()
    const { desk, store } = this
    const ids = store.results.takeWritten()
    const current = ids.flatMap((id) => store.results.current(id) ?? [])
    const voided = ids.filter((id) => !current.some((result) => result.id === id))
    const players = store.players.all().map(({ id, name }) => ({ id, name }))
    await Promise.all([
      desk.call('file', current, voided),
      desk.call('fileVisits', store.checkIns.takeWritten()),
      desk.call('fileTheRest', { players, adjustments: store.adjustments.standing() }),
    ])
    return desk
  }

  private async briefNewDesk(): Promise<void> {
    this.desk?.dismiss()
    this.stale = false
    const desk = (this.desk = this.hire('league'))
    let read = 0
    for (const page of this.store.results.pages()) {
      await this.pause(desk.call('file', page))
      read += page.length
      this.onRead?.(read)
    }
    for (const page of this.store.checkIns.pages()) await this.pause(desk.call('fileVisits', page))
  }

  private async pause(filing: Promise<void>): Promise<void> {
    await filing
    await breathe()
    this.checkOpen()
  }

  private checkOpen(): void {
    if (this.closed) throw stopped()
  }
}
