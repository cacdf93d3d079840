import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { rulingCommands } from './commands'

export { underRulings } from './enforcing'

export const rulingsFeature = feature((needs: Basics) => ({
  commands: bind(needs, rulingCommands),
}))
