import { refuse } from '@shared/base/refusal'
import { isPanel } from '@shared/protocol/roles'
import type { Context, HandlersOf } from '../../server/pages'
import type { Table } from './table'
import type { TableNeeds } from './tables'

export const tableCommands: HandlersOf<TableNeeds, 'table'> = {
  'table.look'({ tables, sender }, { tableId }) {
    if (tableId !== null && !tables.at(tableId).match) refuseNoMatch()
    sender.tableId.value = tableId
    return null
  },

  'table.cover'(context, { tableId, cover }) {
    const table = tableMeant(context, tableId)
    if (cover && !table?.match) refuseNoMatch()
    if (cover?.kind === 'teams' && !table?.match?.lineup) {
      refuse('no-teams', 'This match is not played in teams.')
    }
    table?.setCover(cover)
    return null
  },

  'table.freeze'(context, { tableId, frozen }) {
    tableMeant(context, tableId)?.freeze(frozen)
    return null
  },

  'table.spotlight'(context, { tableId, question, seconds }) {
    const table = tableMeant(context, tableId)
    if (question !== null && !table?.match) refuseNoMatch()
    table?.setSpotlight(question, seconds)
    return null
  },

  'table.settings'(context, { tableId, settings }) {
    const { store, tables } = context
    const { id } = tableMeant(context, tableId) ?? refuseNoMatch()
    if (!store.tables.byId(id)) refuseNoMatch()
    // A venue with one table has one set of settings, which are not a tablet's to change.
    const isOnly =
      isPanel(context.sender.role) &&
      store.tables.all().length === 1 &&
      Object.keys(store.tables.settingsOf(id)).length === 0
    tables.changingSettings(() =>
      isOnly ? store.settings.change(settings) : store.tables.changeSettings(id, settings),
    )
    return null
  },
}

function tableMeant({ tables, sender }: Context<TableNeeds>, tableId?: number): Table | null {
  const id = tableId ?? sender.tableId.value
  return id === null ? null : tables.at(id)
}

function refuseNoMatch(): never {
  refuse('no-match', 'No match is being dealt at that table.')
}
