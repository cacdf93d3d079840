import { refuse } from '@shared/base/refusal'
import { PHOTO_MEGABYTES } from '@shared/decks/photos'
import { json, readBody, type Route } from '../../server/route'
import type { Basics } from '../basics'
import type { PhotoQueue } from './photo-queue'
import { keepPhoto } from './photos'
import { drawPortrait } from './portraits'

interface Needs extends Basics {
  photos: PhotoQueue
}

export const photoRoutes: Route<Needs>[] = [
  {
    method: 'GET',
    path: /^\/api\/portraits\/([\w-]+)\.svg$/,
    open: true,
    answer(_needs, { params: [description = ''], query }) {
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
    withoutPin: true,
    async answer(needs, { query, request, signal }) {
      const name = query.get('name') || 'The photo'
      const bytes = await readBody(request, PHOTO_MEGABYTES, name)
      const jpeg = await needs.photos.develop({ name, bytes }, signal)
      return json({ portrait: keepPhoto(needs, jpeg) })
    },
  },
]
