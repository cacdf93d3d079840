import { refuse } from '@shared/base/refusal'
import { LOGO_MEGABYTES } from '@shared/protocol/settings'
import { json, readBody, type Answer, type Route } from '../../server/route'
import type { Picture } from '../../store/pictures'
import type { Basics } from '../basics'

interface Needs extends Basics {
  isPrivate: () => boolean
}

/** How each kind of file begins, in hexadecimal. An SVG is not among them: it can hold a script. */
const SIGNATURES: Record<string, RegExp> = {
  'image/png': /^89504e470d0a1a0a0000000d49484452/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250565038/,
}

export const logoRoutes: Route<Needs>[] = [
  {
    method: 'GET',
    path: /^\/api\/logo\/([\w-]+)$/,
    open: true,
    answer({ store, isPrivate }, { params: [id = ''] }) {
      const isCurrent = store.settings.recall('logoPath') === pathOf(id)
      const logo = isCurrent ? store.pictures.get('logo') : undefined
      if (!logo) refuse('no-such-logo', 'There is no such logo.')
      // Erasing an event cannot reach a browser's cache.
      return { type: logo.type, body: logo.bytes, cacheSeconds: isPrivate() ? 0 : 86_400 }
    },
  },
  {
    method: 'POST',
    path: /^\/api\/logo$/,
    async answer(needs, { request }) {
      const bytes = await readBody(request, LOGO_MEGABYTES, 'The logo')
      return setLogo(needs, { type: typeOf(bytes), bytes })
    },
  },
  {
    method: 'POST',
    path: /^\/api\/logo\/removal$/,
    answer: (needs) => setLogo(needs, null),
  },
]

function pathOf(id: string): string {
  return `/api/logo/${id}`
}

function typeOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 16)
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? []
  return (
    type ??
    refuse(
      'not-a-picture',
      'That file is not a PNG, JPEG or WebP picture. Save the logo as one of those.',
    )
  )
}

function setLogo({ store, world }: Basics, logo: Picture | null): Answer {
  const logoPath = logo && pathOf(world.newId())
  store.transaction(() => {
    if (logo) store.pictures.put('logo', logo)
    else store.pictures.delete('logo')
    store.settings.remember('logoPath', logoPath)
  })
  return json({ logoPath })
}
