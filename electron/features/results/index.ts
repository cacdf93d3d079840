import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { changeCommands } from './change-commands'
import { resultCommands } from './commands'

export { isSameAsTyped, isSameResult, logged } from './change-log'
export { enterResult, resultAsSeen } from './commands'
export { playedAs, resultRecords } from './records'

export const resultsFeature = feature((needs: Basics) => ({
  commands: bind(needs, { ...resultCommands, ...changeCommands }),
}))
