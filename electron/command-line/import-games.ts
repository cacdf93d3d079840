import { basename } from 'node:path'
import { refuse } from '@shared/base/refusal'
import { applyGameImport, type FileImport } from '../features/imports'
import { readBytes } from '../files/read-bytes'
import { MAX_MEGABYTES } from '../files/sheets/limits'
import { realWorld } from '../platform/world'
import { dataFolder } from '../store/data-folder'
import { openStore } from '../store/store'
import { readArguments, readFolder } from './arguments'
import { checkNoPrivateEvent } from './private-event'
import { printRemarks } from './remarks'

const OPTIONS = { data: { type: 'string' }, sheet: { type: 'string' } } as const

export async function importGames(args: string[], worker: FileImport['worker']): Promise<void> {
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true })
  const [, path, ...extra] = positionals
  if (!path || extra.length > 0) refuse('usage', 'Give one file: close-call import games FILE')
  const folder = dataFolder(readFolder(values.data))
  checkNoPrivateEvent(folder)

  // A file that cannot be read is refused before a data folder is made or migrated for it.
  const bytes = readBytes(path, MAX_MEGABYTES)
  await worker.call('take', { what: 'games', name: basename(path), bytes })
  const list = await worker.call('readGames', { sheet: values.sheet })
  const store = await openStore(folder)
  try {
    const report = await applyGameImport({ store, world: realWorld }, list)
    const { added, filledIn, alreadyHere, skipped, doubts, layout } = report
    console.log(
      `Games: ${added.count} added, ${filledIn.count} filled in, ${alreadyHere} already here`,
    )
    if (skipped.count > 0) console.log(`Skipped: ${skipped.count}`)
    printRemarks('Skipped', skipped, layout)
    printRemarks('Check', doubts, layout)
  } finally {
    store.close()
  }
}
