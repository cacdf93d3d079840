import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { seatingCommands, type SeatingNeeds } from './commands'

export { seatingCommands, type SeatingNeeds } from './commands'
export type { SeatingWork } from './worker'

export const seatingFeature = feature((needs: SeatingNeeds) => ({
  commands: bind(needs, seatingCommands),
}))
