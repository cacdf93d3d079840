import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { privateEventCommands, type Needs } from './commands'

export { PrivateEvents } from './private-events'

export const eventsFeature = feature((needs: Needs) => ({
  commands: bind(needs, privateEventCommands),
  topics: { privateEvents: () => needs.privateEvents.view },
}))
