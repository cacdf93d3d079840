import { mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { BACKUP_REASONS, type AutomaticBackup, type BackupReason } from '@shared/protocol/backups'
import { remove } from '../retrying'
import { localDate } from '../sessions/sessions'
import { surplus } from './thinning'

/** `0042_2026-03-06_20-00-00_daily.db`, in local time. */
const NAME = /^(\d+)_(\d{4}-\d\d-\d\d)_(\d\d-\d\d-\d\d)_([a-z]+)\.db$/

/** A data folder's `backups/`. Files that anyone else has put there are left alone. */
export class Shelf {
  readonly folder: string

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'backups')
  }

  /** Newest first. */
  list(): AutomaticBackup[] {
    return this.fileNames()
      .flatMap((name) => readName(name) ?? [])
      .sort((a, b) => b.number - a.number)
  }

  /** The names of the files that are not automatic backups, hidden ones apart. */
  strangers(): string[] {
    return this.fileNames().filter((name) => !readName(name) && !name.startsWith('.'))
  }

  pathOf(name: string): string {
    return join(this.folder, name)
  }

  /** `write` makes the backup at the path that it is given. */
  async add(
    reason: BackupReason,
    now: number,
    write: (file: string) => Promise<void>,
  ): Promise<void> {
    mkdirSync(this.folder, { recursive: true })
    const number = String((this.list()[0]?.number ?? 0) + 1).padStart(4, '0')
    const time = new Date(now).toTimeString().slice(0, 8).replaceAll(':', '-')
    const name = `${number}_${localDate(now)}_${time}_${reason}.db`
    await write(this.pathOf(name))
    // The very backup that is being restored might be next to go.
    if (reason === 'restore') return
    // One that cannot be deleted now goes next time.
    await Promise.allSettled(surplus(this.list()).map((backup) => remove(this.pathOf(backup.name))))
  }

  private fileNames(): string[] {
    try {
      return readdirSync(this.folder)
    } catch {
      // Whatever is wrong with the folder is said when a backup cannot be added to it.
      return []
    }
  }
}

function readName(name: string): AutomaticBackup | null {
  const [, number, date, time = '', word] = NAME.exec(name) ?? []
  const reason = BACKUP_REASONS.find((known) => known === word)
  const madeAt = new Date(`${date}T${time.replaceAll('-', ':')}`).getTime()
  return reason && !Number.isNaN(madeAt) ? { name, number: Number(number), madeAt, reason } : null
}
