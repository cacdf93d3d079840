import type { GuestCardsView } from '@shared/protocol/guest-cards'
import type { Erased } from '@shared/protocol/erasure'
import type { Erasure } from '../store/settings'
import { eraseElsewhere, eraseFrom, eraseFromBackups } from './erasing'
import { asRefusal } from './refusals'
import type { Services } from './services'

/** Rewriting the files holds up the host, so no guest can have it done more often than this. */
export const TIDY_AFTER_MS = 60_000

type Needs = Pick<Services, 'store' | 'world' | 'table' | 'chores' | 'privateEvents' | 'publish'>

/**
 * An erasure leaves the data in use at once. It is then owed to the backups, the private events and
 * the files' free space, and stays stored until it has reached them, so that nothing can forget it.
 */
export class Erasures {
  news: GuestCardsView['news'] = null
  private cancel: (() => void) | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private closed = false

  constructor(private readonly services: Needs) {}

  /** Unless `finish` is called, the rest is done at a quiet moment. */
  begin(erasures: Erasure[]): void {
    const { store } = this.services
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

  /** To be called within a chore. */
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
    this.news = { number: (this.news?.number ?? 0) + 1, text, lasting }
    this.services.publish('decks')
  }

  close(): void {
    this.closed = true
    this.cancel?.()
  }

  private get owed(): Erasure[] {
    return this.services.store.settings.owedErasures()
  }

  /** From the data in use, and no other. */
  eraseAndShow(erasures: Erasure[], alongside?: () => void): void {
    const { store, table, publish } = this.services
    const matchIds = store.transaction(() => {
      alongside?.()
      return eraseFrom(store, erasures)
    })
    const isBroad = erasures.some(({ deckId, player }) => deckId ?? player)
    if (isBroad || matchIds.includes(table.match?.id ?? '')) {
      const { frozen } = table.timerView
      table.reread()
      table.freeze(frozen)
    }
    publish('people', 'match', 'decks', 'stage')
    if (isBroad || matchIds.length > 0) publish('lobby', 'evening', 'order')
  }

  private async reachEveryFile(): Promise<Erased> {
    const { store, world, privateEvents } = this.services
    const { owed } = this
    const untouched = await eraseFromBackups(store.backups, owed, store)
    const elsewhere = await privateEvents.visitOthers((other) =>
      eraseElsewhere(other, owed, world.now()),
    )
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
    this.cancel = this.services.world.after(TIDY_AFTER_MS, () => {
      this.cancel = null
      if (this.owed.length === 0 || !this.isQuiet) return this.tidyLater()
      const tidying = this.services.chores.run('Finishing an erasure', () => this.settle())
      void tidying.then(() => this.tidyLater())
    })
  }

  private get isQuiet(): boolean {
    const { chores, table } = this.services
    const isOpen = table.match !== null && table.match.game.result(table.match.state) === null
    return !chores.current && (!isOpen || table.timerView.frozen)
  }

  private reportFailure(error: unknown): void {
    if (this.closed) return
    this.announce(`An erasure has not finished yet. ${asRefusal(error).message}`, true)
  }
}
