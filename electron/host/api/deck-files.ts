import { DECK_FILE_EXTENSION, DECK_FILE_MEGABYTES } from '@shared/protocol/deck-files'
import { EXPORT_FORMATS, type ExportFormat } from '@shared/protocol/exports'
import { deckListing } from '../../files/exports/deck-listing'
import { MEDIA_TYPES } from '../../files/exports/formats'
import { addDeckFile, readDeckFile, writeDeckFile } from '../deck-files'
import { knownDeck } from '../decks'
import { json, readBody, type Route } from './route'

export const deckFileRoutes: Route[] = [
  {
    method: 'GET',
    path: new RegExp(`^/api/deck-files/([\\w-]+)\\.${DECK_FILE_EXTENSION}$`),
    async answer(services, { params: [deckId = ''] }) {
      // As application/zip, some browsers would rename it or unpack it.
      const type = 'application/octet-stream'
      return { type, body: await writeDeckFile(services, knownDeck(services, deckId)) }
    },
  },
  {
    method: 'GET',
    path: new RegExp(`^/api/deck-files/([\\w-]+)\\.(${EXPORT_FORMATS.join('|')})$`),
    async answer(services, { params }) {
      const [deckId, format] = params as [string, ExportFormat]
      const body = await deckListing(knownDeck(services, deckId), format)
      return { type: MEDIA_TYPES[format], body }
    },
  },
  {
    method: 'POST',
    path: /^\/api\/deck-files$/,
    async answer(services, { query, request, signal }) {
      const name = query.get('name') || 'The file'
      const bytes = await readBody(request, DECK_FILE_MEGABYTES, name)
      const opened = await services.chores.run('Opening a deck file', async (progress) =>
        addDeckFile(services, await readDeckFile(services.hire, { name, bytes }, progress, signal)),
      )
      services.publish('decks')
      return json(opened)
    },
  },
]
