import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { groupCommands, type Needs } from './commands'

export const groupsFeature = feature((needs: Needs) => ({ commands: bind(needs, groupCommands) }))
