import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { playerCommands, type Needs } from './commands'

export { knownPlayer, listedPlayer, named, playerCalled, playerNamed } from './lookup'

export const playersFeature = feature((needs: Needs) => ({
  commands: bind(needs, playerCommands),
  topics: { players: () => needs.store.players.list() },
}))
