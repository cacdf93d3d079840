import type { HandlersOf } from '../../server/pages'
import type { TableNeeds } from './table'

export const tableCommands: HandlersOf<TableNeeds, 'table'> = {
  'table.show'({ store, table }, { matchId }) {
    const match = matchId === null ? null : table.find(matchId)
    store.settings.remember('matchOnTable', matchId)
    table.show(match)
    return null
  },

  'table.freeze'({ table }, { frozen }) {
    table.freeze(frozen)
    return null
  },

  'table.spotlight'({ table }, { question, seconds }) {
    table.setSpotlight(question, seconds)
    return null
  },
}
