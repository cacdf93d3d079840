import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { sittingCommands, venueCommands } from './commands'
import { clearLeftOvers } from './left-overs'
import { followErasures } from './making-way'
import { tablesView } from './views'

export { FreeTables, checkOpen, isClosed } from './free-tables'
export {
  askToInterrupt,
  freeEmptyTables,
  isInPlay,
  leave,
  release,
  sittingsOf,
  takeBack,
  takeOff,
} from './making-way'
export { sittingForResult } from './result-sitting'
export { hasJust, seatGroup } from './seat-group'
export { markShortTables } from './short-tables'
export { hasPlayed, isAwaited, sittingView, tablesView } from './views'

export const sittingsFeature = feature((basics: Basics) => ({
  commands: bind(basics, { ...sittingCommands, ...venueCommands }),
  topics: { tables: () => tablesView(basics), tableNames: () => basics.store.tables.names() },
  reactions: [() => clearLeftOvers(basics), () => followErasures(basics.store)],
}))
