import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { libraryCommands, type Needs } from './commands'

export const libraryFeature = feature((needs: Needs) => ({
  commands: bind(needs, libraryCommands),
}))
