import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { libraryCommands } from './commands'

export const libraryFeature = feature((basics: Basics) => ({
  commands: bind(basics, libraryCommands),
}))
