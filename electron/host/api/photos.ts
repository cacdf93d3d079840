import { refuse } from '@shared/engine/refusal'
import { PHOTO_MEGABYTES } from '@shared/people/photos'
import { addPhoto } from '../photos'
import { drawPortrait } from '../portraits'
import { json, readBody, type Route } from './route'

export const photoRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/api\/portraits\/([\w-]+)\.svg$/,
    open: true,
    answer(_services, { params: [description = ''], query }) {
      const body =
        drawPortrait(description, query.get('letters') ?? '') ??
        refuse('no-such-portrait', 'There is no such portrait.')
      return { type: 'image/svg+xml', body, cacheSeconds: 86_400 }
    },
  },
  {
    method: 'GET',
    path: /^\/api\/photos\/([\w-]+)\.jpg$/,
    open: true,
    // With no `cacheSeconds`: an erasure cannot reach a browser's cache.
    answer({ store }, { params: [id = ''] }) {
      const body = store.photos.get(id) ?? refuse('no-such-photo', 'There is no such photo.')
      return { type: 'image/jpeg', body }
    },
  },
  {
    method: 'POST',
    path: /^\/api\/photos$/,
    async answer(services, { query, request, signal }) {
      const name = query.get('name') || 'The photo'
      const bytes = await readBody(request, PHOTO_MEGABYTES, name)
      return json({ portrait: await addPhoto(services, { name, bytes }, signal) })
    },
  },
]
