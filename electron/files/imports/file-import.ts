import { setImmediate as breathe } from 'node:timers/promises'
import { additions } from '@shared/league/import-summary'
import type { Choices } from '@shared/league/readings'
import type { ImportReport } from '@shared/protocol/imports'
import type { Progress } from '../../host/chores'
import type { World } from '../../host/world'
import type { Store } from '../../store/store'
import type { Hired } from '../../work/hire'
import type { ImportDesk } from '../../work/import-desk'
import { discardPending, PendingImport } from './pending-import'
import { checkImportable } from './report'

/** A file that has been handed to an `ImportDesk`, and what the host has said about it. */
export interface FileImport {
  desk: Hired<ImportDesk>
  name: string
  choices: Choices
}

/** What the file would add to the database as it is now. */
export async function previewImport(
  store: Store,
  { desk, choices }: FileImport,
): Promise<ImportReport> {
  const needsResults = await desk.call('read', choices)
  await desk.call('meet', {
    players: store.players.all(),
    formerNames: store.players.formerNames(),
    adjustments: store.imports.everyAdjustment(),
  })
  for (const registers of store.checkIns.pages()) {
    await desk.call('noteVisits', [...registers.values()].flat())
    await breathe()
  }
  for (const page of needsResults ? store.results.versionPages() : []) {
    await desk.call('note', page)
    await breathe()
  }
  return desk.call('plan')
}

/** Adds all that is new in the file, or throws and adds none of it. */
export async function applyImport(
  { store, world }: { store: Store; world: World },
  file: FileImport,
  progress?: Progress,
): Promise<ImportReport> {
  const report = await previewImport(store, file)
  checkImportable(file.name, report)
  if (additions(report).length === 0) return report

  await discardPending(store)
  await store.backups.automatic('import', world.now())
  const batches = await file.desk.call('countBatches')
  const pending = new PendingImport(store, world)
  try {
    for (let number = 0; number < batches; number += 1) {
      pending.commit(await file.desk.call('batch', number))
      progress?.(number + 1, batches)
      await breathe()
    }
    pending.finish()
    return report
  } catch (error) {
    // What cannot be deleted now stays unseen, and goes at the next start-up or import.
    await discardPending(store).catch(() => undefined)
    throw error
  }
}
