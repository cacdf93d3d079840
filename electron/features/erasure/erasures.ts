import { shallowRef } from '@vue/reactivity'
import type { Erased } from '@shared/protocol/erasure'
import type { GuestCardsView } from '@shared/protocol/guest-cards'
import { asRefusal } from '../../server/refusals'
import type { Erasure } from '../../store/settings'
import type { Jobs } from '../jobs'
import type { Screens } from '../screens'
import type { TableNeeds } from '../tables'
import { eraseElsewhere, eraseFrom, eraseFromBackups } from './erasing'
import type { OtherPlaces } from './other-data'

/** Rewriting the files holds up the host, so no guest can have it done more often than this. */
export const TIDY_AFTER_MS = 60_000

export interface ErasingNeeds extends TableNeeds {
  jobs: Jobs
  others: OtherPlaces
  screens: Screens
}

/**
 * An erasure leaves the data in use at once. It is then owed to the backups, the private events and
 * the files' free space, and stays stored until it has reached them, so that nothing can forget it.
 */
export class Erasures {
  readonly news = shallowRef<GuestCardsView['news']>(null)
  private cancel: (() => void) | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(private readonly needs: ErasingNeeds) {}

  /** Unless `finish` is called, the rest is done at a quiet moment. */
  begin(erasures: Erasure[]): void {
    const { store } = this.needs
    this.eraseAndShow(erasures, () => store.settings.oweErasures([...this.owed, ...erasures]))
    this.tidyLater()
  }

  /** For a launch or a restore, whose data may be from before an erasure that is still owed. */
  resume(): void {
    if (this.owed.length === 0) return
    this.tidyLater()
    try {
      this.eraseAndShow(this.owed)
    } catch (error) {
      this.reportFailure(error)
    }
  }

  /** To be called within a job. */
  finish(): Promise<Erased> {
    const done = this.queue.then(() => this.reachEveryFile())
    this.queue = done.catch(() => undefined)
    return done
  }

  /** As `finish`, for when nobody is waiting to hear how it went. It never throws. */
  async settle(): Promise<void> {
    try {
      if (this.owed.length === 0) return
      const files = (await this.finish()).untouched.join(', ')
      if (files)
        this.announce(`What was erased may still be in ${files}, in the data folder.`, true)
    } catch (error) {
      this.reportFailure(error)
    }
  }

  announce(text: string, lasting: boolean): void {
    this.news.value = { number: (this.news.value?.number ?? 0) + 1, text, lasting }
  }

  close(): void {
    this.closed = true
    this.cancel?.()
  }

  private get owed(): Erasure[] {
    return this.needs.store.settings.owedErasures()
  }

  /** From the data in use, and no other. */
  eraseAndShow(erasures: Erasure[], alongside?: () => void): void {
    const { store, tables, screens } = this.needs
    const matchIds = store.transaction(() => {
      alongside?.()
      return eraseFrom(store, erasures)
    })
    screens.rereadNames()
    for (const table of tables.live) {
      if (!matchIds.includes(table.match?.id ?? '')) continue
      const { frozen } = table.timerView
      table.reread()
      table.freeze(frozen)
    }
  }

  private async reachEveryFile(): Promise<Erased> {
    const { store, world, others, screens } = this.needs
    const { owed } = this
    const untouched = await eraseFromBackups(store.backups, owed, store)
    const elsewhere = await others.visitOthers((other) => eraseElsewhere(other, owed, world.now()))
    // During a private event, the screens are kept with the venue's data.
    screens.rereadNames()
    const sent = elsewhere.flatMap((each) => each.sent)
    if (sent.length > 0) this.begin(sent)
    // Last, so that a failure on a full disk leaves no other file unvisited.
    store.photos.sweep(world.now())
    store.settings.oweErasures(this.owed.slice(owed.length))
    try {
      await store.scrub()
    } catch (error) {
      store.settings.oweErasures([...owed, ...this.owed])
      throw error
    }
    const again = sent.length > 0 ? [await this.reachEveryFile()] : []
    const missed = [...elsewhere, ...again].flatMap((each) => each.untouched)
    return {
      untouched: [...new Set([...untouched, ...missed])],
      namesakes: elsewhere.flatMap((each) => each.namesakes),
    }
  }

  private tidyLater(): void {
    if (this.closed || this.cancel || this.owed.length === 0) return
    this.cancel = this.needs.world.after(TIDY_AFTER_MS, () => {
      this.cancel = null
      if (this.owed.length === 0 || !this.isQuiet) return this.tidyLater()
      const tidying = this.needs.jobs.run('Finishing an erasure', () => this.settle())
      void tidying.then(() => this.tidyLater())
    })
  }

  private get isQuiet(): boolean {
    const { jobs, tables } = this.needs
    return !jobs.current && tables.playing.every(({ timerView }) => timerView.frozen)
  }

  private reportFailure(error: unknown): void {
    if (this.closed) return
    this.announce(`An erasure has not finished yet. ${asRefusal(error).message}`, true)
  }
}
