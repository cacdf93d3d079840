import type { StartWorker } from '../../platform/workers'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { leagueCommands } from './commands'
import { League } from './league'
import { seasonCommands } from './seasons'
import type { LeagueWork } from './worker'

export { League } from './league'
export { knownSeason } from './seasons'
export type { Tonight } from './summary-figures'
export { tonightsDate, tonightsSeason } from './tonight'
export { LeagueWork } from './worker'

interface Needs extends Basics {
  startWorker: StartWorker<LeagueWork>
}

export const leagueFeature = feature(({ store, startWorker }: Needs) => {
  const league = new League(store, startWorker)
  return {
    league,
    commands: bind({ store, league }, { ...leagueCommands, ...seasonCommands }),
    close: () => league.close(),
  }
})
