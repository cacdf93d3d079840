import { shallowRef } from '@vue/reactivity'
import { Refusal, refuse } from '@shared/base/refusal'
import type { PanelNotes, PrivateEvent, PrivateEventsView } from '@shared/protocol/private-events'
import { Source, unwatched } from '../../platform/changes'
import { fileFault, saveIfPossible, stopped } from '../../platform/faults'
import type { World } from '../../platform/world'
import { backupInWords, openOrRecover, type Rescuer } from '../../store/backups/recovery'
import {
  carryImports,
  carryRoom,
  enrolStaffPhones,
  carryMaterial,
} from '../../store/events/carried'
import { EventFolders } from '../../store/events/folders'
import { openStore, type Store } from '../../store/store'
import { newCode, type Admission } from '../devices'
import {
  deckErasure,
  withKeptEvent,
  type Erasures,
  type OtherData,
  type OtherPlaces,
} from '../erasure'
import type { Jobs } from '../jobs'

interface Hosting {
  current: { jobs: Jobs; erasures: Erasures; admission: Admission }
  /** Puts a new host in charge, as soon as it has been called. */
  switchTo(store: Store): Promise<void>
}

interface Opened {
  event: PrivateEvent
  store: Store
}

/** Starts, ends and erases private events. It outlasts the hosts that it switches between. */
export class PrivateEvents implements OtherPlaces {
  readonly news = shallowRef<PrivateEventsView['news']>(null)
  /** Stands for the events' folders, and for which is on. */
  private readonly kept = new Source()
  private opened: Opened | null = null
  private working = false
  private closed = false
  private readonly folders: EventFolders

  /** `venue` is the usual data, which stays open throughout. */
  constructor(
    private readonly venue: Store,
    dataFolder: string,
    private readonly world: World,
    private readonly hosts: () => Hosting,
  ) {
    this.folders = new EventFolders(dataFolder)
  }

  get on(): PrivateEvent | null {
    return this.opened?.event ?? null
  }

  get view(): PrivateEventsView {
    this.kept.read()
    const realPeople = this.venue.decks.list().filter((deck) => deck.realPeople)
    return {
      on: this.on,
      kept: this.on ? [] : this.folders.list(),
      outsideDecks: realPeople.map(({ id, name }) => ({ id, name })),
      // Only a greeting needs them: after it, the panel is their source.
      notes:
        unwatched(() => (this.opened?.store ?? this.venue).settings.recall('panelNotes')) ?? {},
      news: this.news.value,
    }
  }

  /** Gives the store to launch on. An event that will not open is left, and `news` says why. */
  async resume(): Promise<Store> {
    await this.folders.sweep()
    const event = this.folders.leftOn()
    if (!event) return this.venue
    try {
      this.opened = await this.open(event, false)
    } catch (error) {
      const text = `The private event is not on, so every screen is blank. ${reasonOf(error)}`
      this.news.value = { text, trouble: true, blanksScreens: true }
      await this.folders.markOff(event.id)
    }
    return this.opened?.store ?? this.venue
  }

  start(name: string): Promise<PrivateEvent> {
    return this.alone('Starting a private event', async () => {
      this.checkNoneOn()
      const event = { id: this.world.newId(), name, startedAt: this.world.now() }
      await this.folders.create(event, async (folder) => {
        const store = await openStore(folder)
        try {
          carryMaterial(this.venue, store, event.startedAt)
        } finally {
          store.close()
        }
      })
      await this.enter(await this.open(event, false))
      return event
    })
  }

  reopen(eventId: string, fromBackup: boolean): Promise<void> {
    return this.alone('Reopening a private event', async () => {
      this.checkNoneOn()
      await this.enter(await this.open(this.known(eventId), fromBackup))
    })
  }

  end(): Promise<void> {
    return this.alone('Ending a private event', () =>
      this.leave(this.opened ?? refuse('no-event', 'No private event is on.')),
    )
  }

  erase(eventId: string, deckIds: string[]): Promise<void> {
    return this.alone('Erasing a private event', async () => {
      this.known(eventId)
      if (this.opened?.event.id === eventId) await this.leave(this.opened)
      this.checkNoneOn()
      try {
        await this.folders.erase(eventId)
        this.news.value = await this.eraseOutsideDecks(deckIds)
      } catch (error) {
        this.news.value = { text: `The erasure did not finish. ${reasonOf(error)}`, trouble: true }
        throw error
      }
    })
  }

  /** Whether or not an event is on. A note that the venue already has stands. */
  addVenueNotes(notes: PanelNotes): void {
    const { settings } = this.venue
    settings.remember('panelNotes', { ...notes, ...settings.recall('panelNotes') })
  }

  wasCopiedIn(deckId: string): boolean {
    return this.on !== null && this.venue.decks.heading(deckId) !== undefined
  }

  async visitOthers<Value>(work: (other: OtherData) => Promise<Value>): Promise<Value[]> {
    const { venue, on } = this
    const inUse = this.opened?.store ?? venue
    const visit = (other: OtherData): Promise<Value> => {
      other.backups.work = inUse.backups.work
      return work(other)
    }
    const usual = { title: 'your usual data', store: venue, backups: venue.backups }
    const outcomes = on ? [await visit(usual)] : []
    for (const { id, name } of this.folders.list().filter(({ id }) => id !== on?.id)) {
      if (this.closed) throw stopped()
      const title = on ? 'another private event' : `the private event ${name}`
      const kept = { folder: this.folders.pathOf(id), title }
      outcomes.push(await withKeptEvent(kept, this.world.now(), visit))
    }
    return outcomes
  }

  close(): void {
    this.closed = true
    this.opened?.store.close()
  }

  /** Erases the venue's decks that were made for an event, and says how the whole erasure went. */
  private async eraseOutsideDecks(deckIds: string[]): Promise<PrivateEventsView['news']> {
    const erased = { text: 'The private event is erased.', trouble: false }
    if (deckIds.length === 0) return erased
    const { erasures } = this.hosts().current
    erasures.begin(deckIds.map((deckId) => deckErasure(this.venue, deckId)))
    const { untouched } = await erasures.finish()
    if (untouched.length === 0) return erased
    const doubt = `These could not be opened, and may still hold a deck: ${untouched.join(', ')}.`
    return { text: `${erased.text} ${doubt}`, trouble: true }
  }

  private async open(event: PrivateEvent, fromBackup: boolean): Promise<Opened> {
    const rescuer: Rescuer = {
      consent({ contents }) {
        if (fromBackup) return Promise.resolve()
        const offer = `It can be reopened from ${backupInWords(contents)}.`
        refuse('backup-offered', `The data of ${event.name} is damaged or missing. ${offer}`)
      },
      restored: () => undefined,
    }
    const store = await openOrRecover(this.folders.pathOf(event.id), this.world.now(), rescuer)
    try {
      if (store.settings.recall('privateSince') !== undefined) return { event, store }
    } catch (error) {
      store.close()
      throw error
    }
    store.close()
    refuse('damaged-database', `The data of ${event.name} is missing, and it has no backup.`)
  }

  private enter(opened: Opened): Promise<void> {
    const { event, store } = opened
    try {
      if (this.closed) throw stopped()
      const admission = this.hosts().current.admission.settings
      store.transaction(() => {
        carryImports(this.venue, store)
        enrolStaffPhones(this.venue, store, this.world.now())
        carryRoom(this.venue, store, admission, newCode())
      })
      this.folders.markOn(event.id)
    } catch (error) {
      store.close()
      throw error
    }
    this.opened = opened
    this.news.value = null
    return this.hosts().switchTo(store)
  }

  private async leave({ event, store }: Opened): Promise<void> {
    await this.folders.markOff(event.id)
    if (this.closed) throw stopped()
    const admission = this.hosts().current.admission.settings
    // Erasing an event may be the way to make room on a full disk.
    saveIfPossible(() => carryRoom(store, this.venue, admission, newCode()))
    this.opened = null
    try {
      await this.hosts().switchTo(this.venue)
    } finally {
      await store.backups.finished()
      store.close()
    }
  }

  /** As a job, it is refused during an import or a backup. That ends with its host, and `working` does not. */
  private async alone<Value>(label: string, work: () => Promise<Value>): Promise<Value> {
    if (this.working) refuse('busy', 'Close Call is busy with a private event. Try again shortly.')
    this.working = true
    try {
      const { jobs, erasures } = this.hosts().current
      return await jobs.run(label, async () => {
        // Otherwise a card that was just withdrawn would be dealt on the other side.
        await erasures.settle()
        return work()
      })
    } catch (error) {
      if (error instanceof Refusal) throw error
      refuse('private-event', `${label} failed: ${fileFault(error)}.`)
    } finally {
      this.working = false
      this.kept.change()
    }
  }

  private known(eventId: string): PrivateEvent {
    const event = this.folders.list().find(({ id }) => id === eventId)
    return event ?? refuse('no-such-event', 'That private event is no longer there.')
  }

  private checkNoneOn(): void {
    if (this.on) refuse('event-on', 'A private event is on. End it first.')
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Refusal ? error.message : `The cause: ${fileFault(error)}.`
}
