import { isPanel } from '@shared/protocol/roles'
import type { Clients, Page } from '../../server/clients'
import { refusalMessage } from '../../server/refusals'
import type { Table } from './table'
import type { Tables } from './tables'

/** The table that a page shows, if any. */
export type TableOf = (page: Page) => number | null

/** Who is looking at which table. Cards must not go on being dealt with nobody to see or stop them. */
export class Watchers {
  constructor(
    private readonly tables: Tables,
    private readonly pages: Clients<Page>,
    private readonly tableOf: TableOf,
  ) {
    tables.events.on('failure', (table, error) => {
      const text = JSON.stringify(refusalMessage(null, error))
      for (const page of this.refereesOf(table)) page.send(text)
    })
    tables.events.on('moved', (from, to) => {
      for (const page of this.showing(from)) if (isPanel(page.role)) page.tableId.value = to.id
    })
    pages.events.on('left', (page) => {
      for (const table of tables.live) {
        if (referees(page, table) && this.refereesOf(table).length === 0) table.freeze(true)
      }
    })
  }

  showing({ id }: Table): Page[] {
    return this.pages.all.filter((page) => this.tableOf(page) === id)
  }

  /** A reaction: a panel leaves a table whose match has gone, and auto-deal stops where nobody looks. */
  review(): void {
    const live = this.tables.live
    for (const { role, tableId } of this.pages.all) {
      if (isPanel(role) && !live.some(({ id }) => id === tableId.value)) tableId.value = null
    }
    for (const table of live) {
      if (table.settings.playingToo && this.showing(table).length === 0 && table.isAutoDealing) {
        table.freeze(true)
      }
    }
  }

  private refereesOf(table: Table): Page[] {
    return this.pages.all.filter((page) => referees(page, table))
  }
}

function referees({ role, tableId }: Page, { id }: Table): boolean {
  return isPanel(role) || (role === 'table' && tableId.value === id)
}
