import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { Skip } from '@shared/protocol/screens'
import type { Clients, Page } from '../../server/clients'
import type { HandlersOf } from '../../server/pages'
import type { TableNeeds } from '../tables'
import type { Displays } from './displays'
import type { Screens } from './screens'

interface Needs extends TableNeeds {
  screens: Screens
  displays: Displays
  /** Takes away the token of a screen that was paired. */
  revoke: (screenId: string) => void
  /** The panels whose own display is showing a scene. */
  showingPanels: Set<Page>
  pages: Clients<Page>
  tableOf: (page: Page) => number | null
}

const SKIP = JSON.stringify({ type: 'skip' } satisfies Skip)

export const screenCommands: HandlersOf<Needs, 'settings' | 'screen'> = {
  'settings.change'({ store, tables }, { settings }) {
    tables.changingSettings(() => {
      store.settings.change(settings)
      for (const key of Object.keys(settings)) store.tables.forgetSetting(key)
    })
    return null
  },

  'screen.show'({ screens, displays }, { screenId, showing }) {
    const { display } = screens.known(screenId)
    screens.change(screenId, { showing, display: display && { ...display, on: true } })
    if (display?.on === false) displays.turnedOn()
    return null
  },

  'screen.turn-off'({ screens }, { screenId }) {
    const { name, display } = screens.known(screenId)
    if (!display) refuse('not-a-display', `${name} is not plugged into this computer. Blank it.`)
    screens.change(screenId, { display: { ...display, on: false } })
    return null
  },

  'screen.rename'({ screens }, { screenId, name }) {
    const others = screens.all.filter(({ id }) => id !== screenId)
    if (others.some((other) => nameKey(other.name) === nameKey(name))) {
      refuse('name-taken', `Another screen is called ${name}.`)
    }
    screens.change(screenId, { name })
    return null
  },

  'screen.forget'({ screens, revoke }, { screenId }) {
    revoke(screens.known(screenId).id)
    screens.forget(screenId)
    return null
  },

  'screen.message'({ store }, { message }) {
    store.settings.change({ message })
    return null
  },

  'screen.on-panel'({ showingPanels, sender }, { on }) {
    if (on) showingPanels.add(sender)
    else showingPanels.delete(sender)
    return null
  },

  'screen.skip'({ pages, tableOf, sender }) {
    const tableId = tableOf(sender)
    const others = pages.all.filter((page) => page !== sender && tableOf(page) === tableId)
    for (const page of others) page.send(SKIP)
    return { told: others.length }
  },
}
