import { MAX_MEGABYTES } from '../../files/sheets/limits'
import type { World } from '../../platform/world'
import { json, readBody, type Route } from '../../server/route'
import type { Uploads } from './uploads'

export const importRoutes: Route<{ world: World; uploads: Uploads }>[] = (
  ['players', 'results', 'deck', 'games'] as const
).map((what) => ({
  method: 'POST',
  path: new RegExp(`^/api/imports/${what}$`),
  withoutPin: true,
  async answer({ uploads, world }, { query, request, signal }) {
    const name = query.get('name') || 'The file'
    const bytes = await readBody(request, MAX_MEGABYTES, name)
    const uploadId = world.newId()
    await uploads.keep(uploadId, { what, name, bytes })
    if (signal.aborted) uploads.discard(uploadId)
    return json({ uploadId })
  },
}))
