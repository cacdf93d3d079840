import { join } from 'node:path'
import { Refusal, refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import type { BackupContents } from '@shared/protocol/backups'
import { fileFault } from '../../platform/faults'
import { lockFolder } from '../lock'
import { DamagedData } from '../open-database'
import { openStore, type Store } from '../store'
import { withDraft } from './copy'
import { isLiveFile, swapIn } from './live-file'
import { Shelf } from './shelf'
import { turnPhonesOff } from './this-machine'
import { checkBackup, unstamp, withWorkingCopy } from './working-copy'

interface Offer {
  /** What is wrong with the database, as a sentence that names it. */
  finding: string
  /** The newest backup that passes every check. */
  file: string
  contents: BackupContents
}

export interface Restored {
  contents: BackupContents
  /** Where the damaged database that it replaced now is. */
  kept: string | null
}

/** Whoever is starting the app. */
export interface Rescuer {
  /** Throws to turn the offer down. */
  consent(offer: Offer): Promise<void>
  restored(outcome: Restored): void
}

/** Opens a data folder, by way of its newest good backup if the database is damaged or lost. */
export async function openOrRecover(folder: string, now: number, rescuer: Rescuer): Promise<Store> {
  try {
    return await openStore(folder, now)
  } catch (error) {
    if (!(error instanceof DamagedData) || new Shelf(folder).list().length === 0) throw error
    const offer = await bestOffer(new Shelf(folder), error.finding)
    await rescuer.consent(offer)
    rescuer.restored(await restoreFolder(folder, offer.file, now))
    return openStore(folder, now)
  }
}

/** Restores into a folder that nobody has open, be it sound, damaged or not there yet. */
export async function restoreFolder(folder: string, file: string, now: number): Promise<Restored> {
  if (isLiveFile(folder, file)) refuse('bad-backup', `${file} is the data itself. Name a backup.`)
  const contents = await checkBackup(file, folder)
  const store = await openStore(folder, now).catch((error: unknown) => {
    if (error instanceof DamagedData) return null
    throw error
  })
  if (!store) return { contents, kept: await replaceDamaged(folder, file) }
  await store.backups.restore(file, now).finally(() => store.close())
  return { contents, kept: null }
}

/** "the backup of 6 March 2026 at 20:00 (12 players, 40 results)". */
export function backupInWords({ madeAt, players, results }: BackupContents): string {
  const style = { dateStyle: 'long', timeStyle: 'short' } as const
  const date = madeAt === null ? '' : ` of ${new Date(madeAt).toLocaleString('en-GB', style)}`
  return `the backup${date} (${counted(players, 'player')}, ${counted(results, 'result')})`
}

export function restoredInWords({ contents, kept }: Restored): string {
  const keeping = kept === null ? '' : ` The damaged database is kept as ${kept}.`
  return `Restored ${backupInWords(contents)}.${keeping}`
}

async function bestOffer(shelf: Shelf, finding: string): Promise<Offer> {
  for (const { name } of shelf.list()) {
    const file = shelf.pathOf(name)
    try {
      return { finding, file, contents: await checkBackup(file) }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  const advice = 'Restore another with close-call restore, or use another folder to start afresh.'
  refuse('damaged-database', `${finding} No backup in ${shelf.folder} can be used. ${advice}`)
}

async function replaceDamaged(folder: string, file: string): Promise<string | null> {
  const unlock = lockFolder(folder)
  try {
    return await withDraft(join(folder, 'restore'), async (draft) => {
      await withWorkingCopy(file, draft, (copy) => {
        unstamp(copy)
        turnPhonesOff(copy)
      })
      return swapIn(folder, draft)
    })
  } catch (error) {
    if (error instanceof Refusal) throw error
    refuse('backup', `Cannot restore into ${folder}: ${fileFault(error)}.`)
  } finally {
    unlock()
  }
}
