import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { privateEventCommands, type Needs } from './commands'

export { PrivateEvents } from './private-events'

export const eventsFeature = feature((needs: Needs) => ({
  commands: bind(needs, privateEventCommands),
  topics: {
    // A device has only to know when to start afresh.
    privateEvents: ({ role }) =>
      role === 'owner'
        ? needs.privateEvents.view
        : { on: needs.privateEvents.view.on, kept: [], outsideDecks: [], notes: {}, news: null },
  },
}))
