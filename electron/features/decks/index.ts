import type { StartWorker } from '../../platform/workers'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { bindRoutes } from '../../server/route'
import type { Basics } from '../basics'
import type { Jobs } from '../jobs'
import { deckCommands } from './commands'
import { deckFileRoutes } from './deck-file-routes'
import { packCommands, packsView } from './packs'
import { PhotoQueue } from './photo-queue'
import { photoRoutes } from './photo-routes'
import { sweepPhotosRegularly } from './photos'
import type { PhotoWork } from './worker'

export { dealFor } from './dealing'
export { addDeckFile, readDeckFile, writeDeckFile } from './deck-files'
export {
  anyInitials,
  askedDeck,
  builtInContents,
  checkLabels,
  checkPortrait,
  hasLabels,
  knownCard,
  knownDeck,
  saveCards,
  saveDeck,
} from './decks'
export { PhotoQueue } from './photo-queue'
export { keepPhoto } from './photos'
export { PhotoWork } from './worker'

interface Needs extends Basics {
  jobs: Jobs
  startWorker: StartWorker<PhotoWork>
}

export const decksFeature = feature(({ store, world, jobs, startWorker }: Needs) => {
  const photos = new PhotoQueue(startWorker)
  let stopSweeping: (() => void) | undefined
  return {
    photos,
    commands: bind({ store, world }, { ...deckCommands, ...packCommands }),
    topics: { decks: () => store.decks.list(), packs: (to) => packsView({ store, world }, to) },
    routes: bindRoutes({ store, world, jobs, photos }, [...photoRoutes, ...deckFileRoutes]),
    start: () => void (stopSweeping = sweepPhotosRegularly({ store, world })),
    close: () => stopSweeping?.(),
  }
})
