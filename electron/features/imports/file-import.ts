import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Choices } from '@shared/league/readings'
import { additions } from '@shared/protocol/import-summary'
import type { ImportReport } from '@shared/protocol/imports'
import { checkImportable } from '../../files/imports/report'
import type { Worker } from '../../platform/workers'
import type { World } from '../../platform/world'
import type { Store } from '../../store/store'
import type { Progress } from '../jobs'
import { fillInPlayedGames } from './game-import'
import { discardPending, PendingImport } from './pending-import'
import type { ImportWork } from './worker'

/** A file that has been handed to an `ImportWork`, and what the host has said about it. */
export interface FileImport {
  worker: Worker<ImportWork>
  name: string
  choices: Choices
}

/** What the file would add to the database as it is now. */
export async function previewImport(
  store: Store,
  { worker, choices }: FileImport,
): Promise<ImportReport> {
  const needsResults = await worker.call('read', choices, store.games.library().games)
  await worker.call('meet', {
    players: store.players.all(),
    formerNames: store.players.formerNames(),
    adjustments: store.imports.everyAdjustment(),
  })
  for (const registers of store.checkIns.pages()) {
    await worker.call('noteVisits', [...registers.values()].flat())
    await nextTurn()
  }
  for (const page of needsResults ? store.results.versionPages() : []) {
    await worker.call('note', page)
    await nextTurn()
  }
  return worker.call('plan')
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
  const batches = await file.worker.call('countBatches')
  const games = await file.worker.call('playedGames')
  const pending = new PendingImport(store, world)
  try {
    for (let number = 0; number < batches; number += 1) {
      pending.commit(await file.worker.call('batch', number))
      progress?.(number + 1, batches)
      await nextTurn()
    }
    store.transaction(() => {
      pending.finish()
      if (games) fillInPlayedGames(store, games)
    })
    return report
  } catch (error) {
    // What cannot be deleted now stays unseen, and goes at the next start-up or import.
    await discardPending(store).catch(() => undefined)
    throw error
  }
}
