import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { carryOver } from './carrying-over'
import { rulingCommands } from './commands'
import { forfeitNewHeats } from './match-losses'

export { underRulings } from './enforcing'
export { checkNotRuledOut } from './match-losses'

export const rulingsFeature = feature((needs: Basics) => ({
  commands: bind(needs, rulingCommands),
  reactions: [() => carryOver(needs.store), () => forfeitNewHeats(needs.store)],
}))
