import type { Readable } from 'node:stream'
import { shallowRef } from '@vue/reactivity'
import { Refusal, refuse } from '@shared/base/refusal'
import type { BackupContents, BackupReason, Holdings } from '@shared/protocol/backups'
import { Source } from '../../platform/changes'
import { fileFault, isDamage, saveIfPossible, stopped } from '../../platform/faults'
import { logError } from '../../platform/log'
import type { Db } from '../database'
import { checkBelongsIn } from '../events/restoring'
import type { Queries } from '../queries'
import { addChecksum } from './checksum'
import {
  copyPages,
  putInPlace,
  sweepDrafts,
  withDraft,
  withScratch,
  writeCopy,
  type OnProgress,
} from './copy'
import { holdingsOf, holdsNothing } from './holdings'
import { lastReadingOf } from './last-reading'
import { keptDamagedFiles } from './live-file'
import { Shelf } from './shelf'
import { carryOver } from './this-machine'
import { ON_THIS_THREAD } from './work'
import { checkBackup, unstamp, withWorkingCopy, type BackupSource } from './working-copy'

const RESTORING = 'A backup is being restored, so that was not saved. Try again when it is done.'
const NO_BACKUP = 'no backup was made'
const IF_DAMAGED = 'Export the results if you can, then restart Close Call to be offered a backup.'
const IF_DAILY = 'Close Call will keep trying. Until then, save one somewhere else.'

export interface RestoreWatcher {
  progress?: OnProgress
  /** Called once the data is replaced, before anything else can read or write it. */
  replaced?: () => void
}

/** All that they need of the store that they belong to, in whose terms a backup is amended. */
interface Transacting {
  transaction(work: () => void): void
}

/** The backups of an open database. They are made, amended and restored one at a time. */
export class Backups<Store extends Transacting> {
  readonly shelf: Shelf
  /** A host shares it with a worker, having deals to make meanwhile. */
  work = ON_THIS_THREAD
  /** Why the last daily backup failed and what to do, until any automatic one succeeds. */
  readonly dailyFailure = shallowRef<string | null>(null)
  /** Changes with each automatic backup. */
  readonly added = new Source()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly db: Db,
    private readonly sql: Queries,
    readonly folder: string,
    private readonly storeOn: (db: Db) => Store,
  ) {
    this.shelf = new Shelf(folder)
  }

  /** Goes up with every row that this process writes. */
  get writes(): number {
    return this.sql.get<{ rows: number }>('SELECT total_changes() AS rows')?.rows ?? 0
  }

  holdings(): Holdings {
    this.sql.checkOpen()
    return holdingsOf(this.db)
  }

  /** Adds a backup to the data folder, or refuses with the cause. False: there was no need. */
  automatic(reason: BackupReason, now: number, progress?: OnProgress): Promise<boolean> {
    return this.inTurn(() => this.shelve(reason, now, progress))
  }

  /** A failure leaves `file` as it was. */
  saveAs(file: string, now: number, progress?: OnProgress): Promise<void> {
    return this.inTurn(() => this.copy(file, now, progress).catch(refuseAs(`Cannot write ${file}`)))
  }

  /** A backup to send somewhere. It needs no room in the data folder, which may be what is wrong. */
  stream(now: number, progress?: OnProgress): Promise<Readable> {
    return this.inTurn(() =>
      withScratch(async (file) => {
        await this.copy(file, now, progress)
        return lastReadingOf(file)
      }).catch(refuseAs('No backup could be made')),
    )
  }

  /** What a backup holds, or a refusal that says why it cannot be restored here. */
  check(source: BackupSource): Promise<BackupContents> {
    return checkBackup(source, this.folder, this.work.vet)
  }

  /** Replaces all the data in one transaction. From this call until then, every write is refused. */
  async restore(source: BackupSource, now: number, watcher: RestoreWatcher = {}): Promise<void> {
    const replaceWith = async (copy: Db): Promise<void> => {
      checkBelongsIn(this.folder, copy)
      unstamp(copy)
      await this.unlessDamaged('nothing was restored', () => carryOver(this.db, copy, now))
      await this.shelve('restore', now, (done, total) => watcher.progress?.(done, 2 * total))
      await copyPages(copy, this.db.name, (done, total) => {
        if (!this.db.open) throw stopped()
        watcher.progress?.(total + done, 2 * total)
      })
      // The copy was committed by a connection that does not sync, and a checkpoint does.
      saveIfPossible(() => this.db.pragma('wal_checkpoint(TRUNCATE)'))
      this.sql.bar = null
      this.sql.changeAll()
      watcher.replaced?.()
    }

    this.sql.bar = new Refusal('not-saved', RESTORING)
    try {
      await this.inTurn(() =>
        withScratch((draft) => withWorkingCopy(source, draft, replaceWith, this.work.vet)),
      )
    } catch (error) {
      refuseAs('Nothing was restored')(error)
    } finally {
      this.sql.bar = null
    }
  }

  /**
   * Does `work` to every automatic backup, leaving no trace of what it deletes. Gives the names of
   * the files in the data folder that may still hold it: damaged ones, and any put there by hand.
   */
  amend(work: (store: Store) => void): Promise<string[]> {
    const change = (copy: Db): void => {
      const store = this.storeOn(copy)
      store.transaction(() => work(store))
    }
    const rewrite = (file: string): Promise<void> =>
      withDraft(file, async (draft) => {
        await withWorkingCopy(file, draft, change, this.work.vet)
        await this.work.vacuum(draft)
        await addChecksum(draft)
        await putInPlace(draft, file)
      })

    return this.inTurn(async () => {
      await sweepDrafts(this.shelf.folder)
      const missed = this.shelf.strangers()
      for (const { name } of this.shelf.list()) {
        await rewrite(this.shelf.pathOf(name)).catch(() => missed.push(name))
      }
      return [...missed, ...keptDamagedFiles(this.folder)]
    })
  }

  /** Settles once no backup is being made. */
  async finished(): Promise<void> {
    await this.queue
  }

  /** Does `work` once no backup is being made, and before the next. */
  inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }

  private copy(file: string, now: number, progress?: OnProgress): Promise<void> {
    return this.unlessDamaged(NO_BACKUP, () =>
      writeCopy(this.db, file, now, progress, this.work.copy),
    )
  }

  private async unlessDamaged<Value>(
    outcome: string,
    read: () => Value | Promise<Value>,
  ): Promise<Value> {
    try {
      return await read()
    } catch (error) {
      if (!isDamage(error)) throw error
      refuse('damaged-database', `${this.db.name} is damaged, so ${outcome}. ${IF_DAMAGED}`)
    }
  }

  private async shelve(reason: BackupReason, now: number, progress?: OnProgress): Promise<boolean> {
    try {
      // An empty one is worth having only as the way back from a first import.
      const isNeedless = (): boolean => reason !== 'import' && holdsNothing(this.db)
      if (await this.unlessDamaged(NO_BACKUP, isNeedless)) return false
      await this.shelf.add(reason, now, (file) => this.copy(file, now, progress))
      this.dailyFailure.value = null
      this.added.change()
      return true
    } catch (error) {
      // Quitting cuts a backup short, which is no fault.
      if (this.db.open) logError('An automatic backup failed', error)
      if (error instanceof Refusal) {
        this.dailyFailure.value = error.message
        throw error
      }
      const which = reason === 'daily' ? 'The daily backup' : `The backup before the ${reason}`
      const message = `${which} could not be made in ${this.shelf.folder}: ${fileFault(error)}.`
      if (reason === 'daily') this.dailyFailure.value = `${message} ${IF_DAILY}`
      refuse('no-backup', message)
    }
  }
}

function refuseAs(outcome: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal) throw error
    logError('A backup or restore failed', error)
    refuse('backup', `${outcome}: ${fileFault(error)}.`)
  }
}
