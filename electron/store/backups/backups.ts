import { open } from 'node:fs/promises'
import type { Readable } from 'node:stream'
import { Refusal, refuse } from '@shared/engine/refusal'
import type { BackupReason, Holdings } from '@shared/protocol/backups'
import { logError } from '../../log/log'
import type { Db } from '../database'
import { fileFault, saveIfPossible } from '../faults'
import { checkBelongsIn } from '../private-events/restoring'
import type { Queries } from '../queries'
import type { Store } from '../store'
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
import { keptDamagedFiles } from './live-file'
import { Shelf } from './shelf'
import { carryOver } from './this-machine'
import { unstamp, withWorkingCopy, type Source } from './working-copy'

const RESTORING = 'A backup is being restored, so that was not saved. Try again when it is done.'

export interface RestoreWatcher {
  progress?: OnProgress
  /** Called once the data is replaced, before anything else can read or write it. */
  replaced?: () => void
}

/** The backups of an open database. They are made, amended and restored one at a time. */
export class Backups {
  readonly shelf: Shelf
  /** Why the last daily backup failed, until any automatic one succeeds. */
  dailyFailure: string | null = null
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
    return holdingsOf(this.db)
  }

  /** Adds a backup to the data folder, or refuses with the cause. False: there was no need. */
  automatic(reason: BackupReason, now: number, progress?: OnProgress): Promise<boolean> {
    return this.inTurn(() => this.shelve(reason, now, progress))
  }

  /** A failure leaves `file` as it was. */
  saveAs(file: string, now: number, progress?: OnProgress): Promise<void> {
    return this.inTurn(() =>
      writeCopy(this.db, file, now, progress).catch(refuseAs(`Cannot write ${file}`)),
    )
  }

  /** A backup to send somewhere. It needs no room in the data folder, which may be what is wrong. */
  stream(now: number, progress?: OnProgress): Promise<Readable> {
    return this.inTurn(() =>
      withScratch(async (file) => {
        await writeCopy(this.db, file, now, progress)
        return (await open(file)).createReadStream()
      }).catch(refuseAs('No backup could be made')),
    )
  }

  /** Replaces all the data in one transaction. From this call until then, every write is refused. */
  async restore(source: Source, now: number, watcher: RestoreWatcher = {}): Promise<void> {
    const replaceWith = async (copy: Db): Promise<void> => {
      checkBelongsIn(this.folder, copy)
      unstamp(copy)
      carryOver(this.db, copy, now)
      await this.shelve('restore', now, (done, total) => watcher.progress?.(done, 2 * total))
      await copyPages(copy, this.db.name, (done, total) => {
        if (!this.db.open) refuse('stopped', 'Close Call stopped before that was done.')
        watcher.progress?.(total + done, 2 * total)
      })
      // The copy was committed by a connection that does not sync, and a checkpoint does.
      saveIfPossible(() => this.db.pragma('wal_checkpoint(TRUNCATE)'))
      this.sql.bar = null
      watcher.replaced?.()
    }

    this.sql.bar = new Refusal('not-saved', RESTORING)
    try {
      await this.inTurn(() => withScratch((draft) => withWorkingCopy(source, draft, replaceWith)))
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
    const rewrite = (file: string): Promise<void> =>
      withDraft(file, async (draft) => {
        await withWorkingCopy(file, draft, (copy) => {
          const store = this.storeOn(copy)
          store.transaction(() => work(store))
          // secure_delete misses what earlier writes left in the unused parts of pages.
          copy.exec('VACUUM')
        })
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

  private async shelve(reason: BackupReason, now: number, progress?: OnProgress): Promise<boolean> {
    try {
      // An empty one is worth having only as the way back from a first import.
      if (reason !== 'import' && holdsNothing(this.db)) return false
      await this.shelf.add(this.db, reason, now, progress)
      this.dailyFailure = null
      return true
    } catch (error) {
      logError('An automatic backup failed', error)
      const which = reason === 'daily' ? 'The daily backup' : `The backup before the ${reason}`
      const message = `${which} could not be made in ${this.shelf.folder}: ${fileFault(error)}.`
      if (reason === 'daily') this.dailyFailure = message
      refuse('no-backup', message)
    }
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }
}

function refuseAs(outcome: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal) throw error
    logError('A backup or restore failed', error)
    refuse('backup', `${outcome}: ${fileFault(error)}.`)
  }
}
