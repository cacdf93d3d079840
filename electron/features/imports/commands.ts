import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import type { Erasures } from '../erasure'
import type { Jobs } from '../jobs'
import type { League } from '../league'
import { applyDeckImport, planDeckImport } from './deck-import'
import { applyImport, previewImport } from './file-import'
import { applyGameImport, planGameImport } from './game-import'
import type { Uploads } from './uploads'

interface Needs extends Basics {
  jobs: Jobs
  league: League
  erasures: Erasures
  uploads: Uploads
}

export const importCommands: HandlersOf<Needs, 'import'> = {
  'import.preview': ({ store, uploads }, { uploadId, choices }) =>
    uploads.preview(uploadId, (upload) => previewImport(store, { ...upload, choices })),

  'import.apply': (context, { uploadId, choices }) =>
    context.uploads.import(uploadId, (upload) =>
      context.jobs.run(`Importing ${upload.what}`, async (progress) => {
        const report = await applyImport(context, { ...upload, choices }, progress)
        context.league.reload()
        return report
      }),
    ),

  'import.previewDeck': (context, { uploadId, choices }) =>
    context.uploads.preview(uploadId, async (upload) => {
      const { report } = await planDeckImport(context, { ...upload, choices })
      return report
    }),

  'import.applyDeck': (context, { uploadId, choices }) =>
    context.uploads.import(uploadId, (upload) =>
      context.jobs.run('Importing a deck', () => applyDeckImport(context, { ...upload, choices })),
    ),

  'import.previewGames': ({ store, uploads }, { uploadId, choices }) =>
    uploads.preview(uploadId, async ({ worker }) => {
      return planGameImport(store, await worker.call('readGames', choices)).report
    }),

  'import.applyGames': (context, { uploadId, choices }) =>
    context.uploads.import(uploadId, ({ worker }) =>
      context.jobs.run('Importing games', async () =>
        applyGameImport(context, await worker.call('readGames', choices)),
      ),
    ),

  'import.discard'({ uploads }, { uploadId }) {
    uploads.discard(uploadId)
    return null
  },
}
