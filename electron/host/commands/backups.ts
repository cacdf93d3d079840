import { refuse } from '@shared/engine/refusal'
import type { RestorePreview } from '@shared/protocol/backups'
import type { Source } from '../../store/backups/working-copy'
import type { Services } from '../services'
import { EVERY_TOPIC } from '../topics'
import type { HandlersOf } from './handler'

export const backupCommands: HandlersOf<'backup'> = {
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

export function previewRestore(services: Services, source: Source): Promise<RestorePreview> {
  return services.chores.run('Checking a backup', async () => ({
    backup: await services.store.backups.check(source),
    present: services.store.backups.holdings(),
  }))
}

export function restore(services: Services, source: Source): Promise<void> {
  const { store, world, table, league, door, erasures, chores, publish } = services
  function replaced(): void {
    door.restored()
    league.reload()
    table.reload()
    erasures.resume()
    publish(...EVERY_TOPIC)
  }

  return chores.run('Restoring a backup', (progress) => {
    table.freeze(true)
    return store.backups.restore(source, world.now(), { progress, replaced })
  })
}

function shelved({ store }: Services, name: string): string {
  const { shelf } = store.backups
  if (shelf.list().some((backup) => backup.name === name)) return shelf.pathOf(name)
  refuse('no-such-backup', 'That backup is no longer there. Choose another.')
}
