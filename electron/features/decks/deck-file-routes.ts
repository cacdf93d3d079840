import { DECK_FILE_EXTENSION, DECK_FILE_MEGABYTES } from '@shared/protocol/deck-files'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/protocol/exports'
import { deckListing } from '../../files/exports/deck-listing'
import { MEDIA_TYPES } from '../../files/exports/formats'
import { json, readBody, type Route } from '../../server/route'
import type { Basics } from '../basics'
import type { Jobs } from '../jobs'
import { addDeckFile, readDeckFile, writeDeckFile } from './deck-files'
import { knownDeck } from './decks'
import type { PhotoQueue } from './photo-queue'

interface Needs extends Basics {
  jobs: Jobs
  photos: PhotoQueue
}

export const deckFileRoutes: Route<Needs>[] = [
  {
    method: 'GET',
    path: new RegExp(`^/api/deck-files/([\\w-]+)\\.${DECK_FILE_EXTENSION}$`),
    async answer(needs, { params: [deckId = ''] }) {
      // As application/zip, some browsers would rename it or unpack it.
      const type = 'application/octet-stream'
      return {
        type,
        body: await writeDeckFile(needs.store, needs.photos, knownDeck(needs, deckId)),
      }
    },
  },
  {
    method: 'GET',
    path: new RegExp(`^/api/deck-files/([\\w-]+)\\.(${EXPORT_FORMATS.join('|')})$`),
    async answer(needs, { params }) {
      const [deckId, format] = params as [string, ExportFormat]
      const body = await deckListing(knownDeck(needs, deckId), format)
      return { type: MEDIA_TYPES[format], body }
    },
  },
  {
    method: 'POST',
    path: /^\/api\/deck-files$/,
    withoutPin: true,
    async answer(needs, { query, request, signal }) {
      const name = query.get('name') || 'The file'
      const bytes = await readBody(request, DECK_FILE_MEGABYTES, name)
      const opened = await needs.jobs.run('Opening a deck file', async (progress) =>
        addDeckFile(needs, await readDeckFile(needs.photos, { name, bytes }, progress, signal)),
      )
      return json(opened)
    },
  },
]
