import type { StartWorker } from '../../platform/workers'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { bindRoutes } from '../../server/route'
import type { Basics } from '../basics'
import type { Erasures } from '../erasure'
import type { Jobs } from '../jobs'
import type { League } from '../league'
import { importCommands } from './commands'
import { importRoutes } from './routes'
import { Uploads } from './uploads'
import type { ImportWork } from './worker'

export { applyDeckImport, planDeckImport, type DeckImport } from './deck-import'
export { applyImport, type FileImport } from './file-import'
export { applyGameImport } from './game-import'

interface Needs extends Basics {
  jobs: Jobs
  league: League
  erasures: Erasures
  startWorker: StartWorker<ImportWork>
}

export const importsFeature = feature((needs: Needs) => {
  const uploads = new Uploads(needs.startWorker)
  return {
    uploads,
    commands: bind({ ...needs, uploads }, importCommands),
    routes: bindRoutes({ world: needs.world, uploads }, importRoutes),
    close: () => uploads.close(),
  }
})
