import { join } from 'node:path'
import { counted } from '@shared/base/text'
import type { SeasonFields } from '@shared/league/season'
import type { League } from '../features/league'
import { gather, refuseInPrivateEvent, SiteWork } from '../features/site'
import { writeSite } from '../files/site/folder'
import { EventFolders } from '../store/events/folders'
import type { Store } from '../store/store'

/** Gives the line to print. */
export async function exportSite(
  sources: { store: Store; league: League; folder: string },
  { out, ...request }: { out: string; season: SeasonFields | null; fullNames: boolean },
): Promise<string> {
  if (new EventFolders(sources.folder).leftOn()) refuseInPrivateEvent()
  const files = new SiteWork().files(await gather(sources, request))
  const removed = await writeSite(out, files)
  const pages = [...files.keys()].filter((name) => name.endsWith('.html')).length
  const stale = removed > 0 ? `, and removed ${counted(removed, 'old page')}` : ''
  const title = request.season?.name ?? 'All results'
  return `${title}: wrote ${counted(pages, 'page')}${stale}. Open ${join(out, 'index.html')}.`
}
