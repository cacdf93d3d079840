import { Allowances } from '../../server/allowance'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { LIMITS } from '../../server/limits'
import { bindRoutes } from '../../server/route'
import type { Basics } from '../basics'
import type { PhotoQueue } from '../decks'
import type { Admission } from '../devices'
import type { Erasures } from '../erasure'
import { guestCardCommands, ownCardCommands } from './commands'
import { ownCardRoutes } from './sending'
import { guestCardsView, ownCardsFor } from './views'

interface Needs extends Basics {
  admission: Admission
  erasures: Erasures
  photos: PhotoQueue
}

export const guestCardsFeature = feature((needs: Needs) => {
  const allowances = new Allowances(LIMITS.cardsByGuest, () => needs.world.uptime())
  return {
    commands: bind(needs, guestCardCommands),
    topics: { guestCards: () => guestCardsView(needs) },
    routes: bindRoutes({ ...needs, allowances }, ownCardRoutes),
    phoneCommands: bind(needs, ownCardCommands),
    phoneTopics: { ownCards: { for: 'player', build: (id) => ownCardsFor(needs.store, id) } },
  }
})
