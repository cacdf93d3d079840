import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { TableNeeds } from '../tables'
import { orderCommands } from './commands'
import { orderView } from './view'

export { orderView } from './view'

export const agendaFeature = feature((needs: TableNeeds) => ({
  commands: bind(needs, orderCommands),
  topics: { order: (role) => orderView(needs, role) },
}))
