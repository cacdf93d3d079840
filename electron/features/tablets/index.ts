import type { Envelope } from '@shared/protocol/commands'
import type { Clients, Page } from '../../server/clients'
import { feature } from '../../server/feature'
import { markHeats, unconfirmedHeats } from './heats'
import { checkReach, type ReachNeeds } from './reach'
import { tabletView } from './view'

interface Needs extends ReachNeeds {
  pages: Clients<Page>
}

/** A table's tablet is in the players' hands, so it is told and trusted less than a panel is. */
export const tabletsFeature = feature((needs: Needs) => ({
  checkReach: (sender: Page, command: Envelope): void => checkReach(needs, sender, command),
  topics: {
    tablet: ({ tableId }) => (tableId === null ? null : tabletView(needs, tableId)),
    unconfirmedHeats: () => unconfirmedHeats(needs),
  },
  reactions: [() => markHeats(needs, needs.pages)],
}))
