import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { refusalMessage } from '../../server/refusals'
import type { Basics } from '../basics'
import { tableCommands } from './commands'
import { matchCommands } from './match-commands'
import { moveCommands } from './phone-moves'
import { facesFor, phoneMatch } from './phone-views'
import { Table } from './table'
import { matchView } from './views'

export { createMatch } from './match-commands'
export { answering } from './phone-moves'
export { Table, type TableNeeds } from './table'

interface Needs extends Basics {
  pages: Clients<Page>
}

export const tablesFeature = feature(({ store, world, pages }: Needs) => {
  const table = new Table(store, world)
  const panels = (): Page[] => pages.all.filter(({ role }) => role === 'referee')
  table.events.on('failure', (error) => {
    const text = JSON.stringify(refusalMessage(null, error))
    for (const panel of panels()) panel.send(text)
  })
  // Cards must not go on being dealt with nobody there to stop them.
  pages.events.on('left', () => panels().length === 0 && table.freeze(true))
  return {
    table,
    commands: bind({ store, world, table }, { ...tableCommands, ...matchCommands }),
    topics: {
      people: () => table.match?.people ?? [],
      match: (role) => matchView(table, { kind: role }),
    },
    phoneCommands: bind({ store, table }, moveCommands),
    phoneTopics: {
      faces: { for: 'seat', build: (seat) => facesFor(table, seat) },
      match: { for: 'seat', build: (seat) => phoneMatch(table, seat) },
    },
    close: () => table.close(),
  }
})
