import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { orderCommands } from './commands'
import { orderView } from './view'

export { orderView } from './view'

export const agendaFeature = feature((needs: Basics) => ({
  commands: bind(needs, orderCommands),
  topics: { order: ({ role }) => orderView(needs, role) },
}))
