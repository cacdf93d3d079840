import { MAX_MEGABYTES } from '../../files/sheets/limits'
import { json, readBody, type Route } from './route'

export const importRoutes: Route[] = (['players', 'results', 'deck'] as const).map((what) => ({
  method: 'POST',
  path: new RegExp(`^/api/imports/${what}$`),
  async answer({ uploads, world }, { query, request, signal }) {
    const name = query.get('name') || 'The file'
    const bytes = await readBody(request, MAX_MEGABYTES, name)
    const uploadId = world.newId()
    await uploads.keep(uploadId, { what, name, bytes })
    if (signal.aborted) uploads.discard(uploadId)
    return json({ uploadId })
  },
}))
