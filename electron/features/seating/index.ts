import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { seatingCommands } from './commands'
import type { SeatingNeeds } from './draw'
import { wishCommands } from './wish-commands'

export { drawRound, type SeatingNeeds } from './draw'
export { SeatingWork } from './worker'

export const seatingFeature = feature((needs: SeatingNeeds) => ({
  commands: bind(needs, { ...seatingCommands, ...wishCommands }),
  topics: { wishes: () => needs.store.wishes.all() },
}))
