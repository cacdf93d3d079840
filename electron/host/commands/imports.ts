import { applyImport, previewImport } from '../../files/imports/file-import'
import { applyDeckImport, planDeckImport } from '../deck-import'
import type { HandlersOf } from './handler'

export const importCommands: HandlersOf<'import'> = {
  'import.preview': ({ store, uploads }, { uploadId, choices }) =>
    uploads.preview(uploadId, (upload) => previewImport(store, { ...upload, choices })),

  'import.apply': (context, { uploadId, choices }) =>
    context.uploads.import(uploadId, (upload) =>
      context.chores.run(`Importing ${upload.what}`, async (progress) => {
        const report = await applyImport(context, { ...upload, choices }, progress)
        context.league.reload()
        context.publish('lobby', 'evening')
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
      context.chores.run('Importing a deck', async () => {
        const report = await applyDeckImport(context, { ...upload, choices })
        context.publish('decks')
        return report
      }),
    ),

  'import.discard'({ uploads }, { uploadId }) {
    uploads.discard(uploadId)
    return null
  },
}
