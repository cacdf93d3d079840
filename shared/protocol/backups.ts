import { z } from 'zod'
import type { Day } from '../base/calendar'
import { id } from './fields'

export const BACKUP_REASONS = ['daily', 'import', 'merge', 'migration', 'restore'] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** One of the files in the data folder's `backups/`. */
export interface AutomaticBackup {
  name: string
  /** Counts up, so that the order of backups does not depend on the clock. */
  number: number
  madeAt: number
  reason: BackupReason
}

/** Enough to tell one set of data from another. */
export interface Holdings {
  players: number
  results: number
  lastEvening: Day | null
}

export interface BackupContents extends Holdings {
  /** Null for a database that was copied by hand. */
  madeAt: number | null
}

/** What a restore would bring, beside what it would replace. */
export interface RestorePreview {
  backup: BackupContents
  present: Holdings
}

/** Sent again after every try at a daily backup. */
export interface BackupNews {
  /** Why the last one failed, until any automatic backup succeeds. */
  failure: string | null
}

/** These name an automatic backup. Any other file travels over `/api/backup`. */
export const backupSchemas = {
  'backup.list': z.object({}),
  'backup.check': z.object({ name: id }),
  'backup.restore': z.object({ name: id }),
}

export interface BackupReplies {
  /** Newest first. */
  'backup.list': { folder: string; backups: AutomaticBackup[] }
  'backup.check': RestorePreview
}
