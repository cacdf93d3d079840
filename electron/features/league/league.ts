import { setImmediate as nextTurn } from 'node:timers/promises'
import { Refusal } from '@shared/base/refusal'
import { stopped } from '../../platform/faults'
import type { StartWorker, Worker } from '../../platform/workers'
import type { Store } from '../../store/store'
import type { LeagueWork } from './worker'

/** How many pages may wait for the worker, which is slow to start, while more are read. */
const PAGES_AHEAD = 50

/** Keeps a `LeagueWork` up to date with the store, and puts questions to it one at a time. */
export class League {
  private worker: Worker<LeagueWork> | null = null
  private stale = false
  private closed = false
  private queue: Promise<unknown> = Promise.resolve()

  /** `onRead` is told how many results have been read, while the copy is filled. */
  constructor(
    private readonly store: Store,
    private readonly startWorker: StartWorker<LeagueWork>,
    private readonly onRead?: (results: number) => void,
  ) {}

  /** The answer reflects everything that was committed before the question. */
  readonly ask: Worker<LeagueWork>['call'] = (method, ...args) => {
    const answer = this.queue.then(async () => (await this.upToDateWorker()).call(method, ...args))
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
    this.worker?.stop()
  }

  private async upToDateWorker(): Promise<Worker<LeagueWork>> {
    this.checkOpen()
    while (!this.worker || this.stale) await this.fillNewWorker()
    const { worker, store } = this
    const ids = store.results.takeWritten()
    const current = ids.flatMap((id) => store.results.current(id) ?? [])
    const voided = ids.filter((id) => !current.some((result) => result.id === id))
    const players = store.players.all().map(({ id, name }) => ({ id, name }))
    const hasPrizes = store.seasons.list().some(({ scoring }) => scoring.tournamentPoints)
    const tournaments = hasPrizes ? store.finishedTournaments.all() : []
    await Promise.all([
      worker.call('keep', JSON.stringify(current), voided),
      worker.call('keepVisits', store.checkIns.takeWritten()),
      worker.call('keepTheRest', {
        players,
        adjustments: store.adjustments.standing(),
        tournaments,
      }),
    ])
    return worker
  }

  private async fillNewWorker(): Promise<void> {
    this.worker?.stop()
    this.stale = false
    const worker = (this.worker = this.startWorker())
    let read = 0
    const keeping: Promise<void>[] = []
    const send = async (sent: Promise<void>): Promise<void> => {
      keeping.push(sent)
      sent.catch(() => undefined)
      await Promise.all([nextTurn(), keeping.at(-PAGES_AHEAD)])
      this.checkOpen()
    }
    for (const page of this.store.results.pages()) {
      await send(worker.call('keep', JSON.stringify(page)))
      read += page.length
      this.onRead?.(read)
    }
    for (const page of this.store.checkIns.pages()) await send(worker.call('keepVisits', page))
    await Promise.all(keeping)
  }

  private checkOpen(): void {
    if (this.closed) throw stopped()
  }
}
