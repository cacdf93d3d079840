import { feature } from '../../server/feature'
import { bindRoutes, type Route } from '../../server/route'
import { withWorker, type StartWorker } from '../../platform/workers'
import type { Store } from '../../store/store'
import { knownSeason, type League } from '../league'
import { gather } from './gather'
import type { SiteWork } from './worker'

export { gather, refuseInPrivateEvent } from './gather'
export { SiteWork } from './worker'

interface Needs {
  store: Store
  league: League
  startWorker: StartWorker<SiteWork>
}

const zipRoute: Route<Needs> = {
  method: 'GET',
  path: /^\/api\/site\.zip$/,
  async answer(needs, { query, signal }) {
    const seasonId = query.get('season')
    const season = seasonId === null ? null : knownSeason(needs, seasonId)
    const material = await gather(needs, { season, fullNames: query.get('names') === 'full' })
    // Not the standings' worker, which seating and the screens would then have to wait for.
    const body = await withWorker(
      needs.startWorker,
      (worker) => worker.call('zip', material),
      signal,
    )
    return { type: 'application/zip', body }
  },
}

export const siteFeature = feature((needs: Needs) => ({ routes: bindRoutes(needs, [zipRoute]) }))
