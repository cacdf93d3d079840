import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { bindRoutes } from '../../server/route'
import type { Store } from '../../store/store'
import { historyCommands } from './commands'
import { matchRecord } from './record'
import { matchRoutes } from './routes'

export { isCorrected } from './amendment'
export { blankMatch, forgetTeamNames } from './blanking'
export { LiveMatch, loadMatch, type Maker } from './live-match'
export { privateSeat } from './seat-news'
export { isSettledWithout, seatsByPlayer, teamsOf } from './team-seats'

export const matchesFeature = feature(({ store }: { store: Store }) => ({
  commands: bind({ store }, historyCommands),
  topics: { openMatches: () => store.matches.open().map((heading) => matchRecord(store, heading)) },
  routes: bindRoutes({ store }, matchRoutes),
}))
