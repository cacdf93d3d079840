import { refuse } from '@shared/base/refusal'
import type { RestorePreview } from '@shared/protocol/backups'
import type { HandlersOf } from '../../server/pages'
import type { BackupSource } from '../../store/backups/working-copy'
import type { Store } from '../../store/store'
import type { Jobs } from '../jobs'
import type { TableNeeds } from '../tables'

export interface Needs extends TableNeeds {
  jobs: Jobs
  /** Called once the data is replaced, for all that is kept in memory. */
  onRestored: () => void
}

export const backupCommands: HandlersOf<Needs, 'backup'> = {
  'backup.list': ({ store: { backups } }) => ({
    folder: backups.shelf.folder,
    backups: backups.shelf.list(),
  }),

  'backup.check': (context, { name }) => previewRestore(context, shelved(context, name)),

  async 'backup.restore'(context, { name }) {
    await restore(context, shelved(context, name))
    return null
  },
}

export function previewRestore(needs: Needs, source: BackupSource): Promise<RestorePreview> {
  return needs.jobs.run('Checking a backup', async () => ({
    backup: await needs.store.backups.check(source),
    present: needs.store.backups.holdings(),
  }))
}

export function restore(needs: Needs, source: BackupSource): Promise<void> {
  const { store, world, tables, jobs, onRestored: replaced } = needs

  return jobs.run('Restoring a backup', (progress) => {
    tables.freezeAll()
    return store.backups.restore(source, world.now(), { progress, replaced })
  })
}

function shelved({ store }: { store: Store }, name: string): string {
  const { shelf } = store.backups
  if (shelf.list().some((backup) => backup.name === name)) return shelf.pathOf(name)
  refuse('no-such-backup', 'That backup is no longer there. Choose another.')
}
