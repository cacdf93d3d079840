import type { HandlersOf } from '../../server/pages'
import type { TableNeeds } from '../tables'

export const screenCommands: HandlersOf<TableNeeds, 'settings'> = {
  'settings.change'({ store, tables }, { settings }) {
    tables.changingSettings(() => {
      store.settings.change(settings)
      for (const key of Object.keys(settings)) store.tables.forgetSetting(key)
    })
    return null
  },
}
