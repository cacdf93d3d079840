import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { seatingCommands } from './commands'
import type { SeatingNeeds } from './draw'

export { drawRound, type SeatingNeeds } from './draw'
export { SeatingWork } from './worker'

export const seatingFeature = feature((needs: SeatingNeeds) => ({
  commands: bind(needs, seatingCommands),
}))
