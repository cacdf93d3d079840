import { isPanel } from '@shared/protocol/roles'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Audience } from '../../server/pages'
import type { Basics } from '../basics'
import { tableCommands } from './commands'
import { peopleShown } from './faces'
import { matchCommands } from './match-commands'
import { moveCommands } from './phone-moves'
import { facesFor, phoneMatch } from './phone-views'
import type { Table } from './table'
import { Tables } from './tables'
import { matchView, scoresView, tableView } from './views'
import { Watchers, type TableOf } from './watchers'

export { createMatch, showMatch, type DealingNeeds } from './dealing'
export { confirmHeat, latecomer } from './match-commands'
export { keepOnePlace } from './merging'
export { answering } from './phone-moves'
export { Table } from './table'
export { Tables, type TableNeeds } from './tables'

interface Needs extends Basics {
  pages: Clients<Page>
  tableOf: TableOf
  /** The players who have a phone connected. */
  onPhones: () => string[]
}

export const tablesFeature = feature(({ store, world, pages, tableOf, onPhones }: Needs) => {
  const tables = new Tables({ store, world })
  const watchers = new Watchers(tables, pages, tableOf)
  const at = ({ tableId }: Pick<Audience, 'tableId'>): Table | null =>
    tableId === null ? null : tables.at(tableId)
  return {
    tables,
    commands: bind({ store, world, tables, pages }, { ...tableCommands, ...matchCommands }),
    topics: {
      table: (audience) => tableView({ store, watchers, onPhones }, at(audience)),
      people: (audience) => peopleShown(at(audience)?.match),
      match: (audience) => matchView(at(audience), audience.role),
      // A panel that is at a table is not sent every other table's moves.
      scores: ({ role, tableId }) =>
        isPanel(role) && tableId === null ? scoresView(tables, watchers) : [],
    },
    phoneCommands: bind({ store, tables }, moveCommands),
    phoneTopics: {
      faces: { for: 'seat', build: (place) => facesFor(at(place), place.seat) },
      match: { for: 'seat', build: (place) => phoneMatch(at(place), place.seat) },
    },
    reactions: [() => tables.follow(), () => watchers.review()],
    close: () => tables.close(),
  }
})
