import type { StartWorker } from '../../platform/workers'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Call } from '../../server/pages'
import { bindRoutes } from '../../server/route'
import type { League } from '../league'
import type { SeatingWork } from '../seating'
import type { DealingNeeds } from '../tables'
import { tournamentCommands } from './commands'
import { followHeats } from './dealt-matches'
import { entrantCommands } from './entrants'
import { exportRoutes } from './export-routes'
import { followDraws, type HeatNeeds } from './heat-tables'
import { heatCommands } from './heats'
import { roundCommands } from './rounds'
import { tournamentViews } from './view'

export { idsOnShow } from './lookup'
export { heatViews, progressView } from './progress-view'
export { roundTimer, timerView, tournamentView } from './view'

interface Needs extends DealingNeeds, HeatNeeds {
  league: League
  startPlanner: StartWorker<SeatingWork>
}

export const tournamentsFeature = feature((needs: Needs) => ({
  commands: bind(needs, {
    ...tournamentCommands,
    ...entrantCommands,
    ...roundCommands,
    ...heatCommands,
  }),
  routes: bindRoutes(needs, exportRoutes),
  topics: { tournaments: ({ role, tournamentId }) => tournamentViews(needs, role, tournamentId) },
  reactions: [() => followDraws(needs)],
  /** Any command may write a result, and any result may be a heat's. */
  aroundCommands: ({ confirmed }: Call, obey: () => unknown): unknown => {
    const reply = needs.store.draws.withAnswers(confirmed, obey)
    followHeats(needs)
    return reply
  },
}))
