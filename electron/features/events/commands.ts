import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import type { PrivateEvents } from './private-events'

export interface Needs {
  store: Store
  privateEvents: PrivateEvents
}

export const privateEventCommands: HandlersOf<Needs, 'event'> = {
  'event.start': async ({ privateEvents }, { name }) => ({
    eventId: (await privateEvents.start(name)).id,
  }),

  async 'event.end'({ privateEvents }) {
    await privateEvents.end()
    return null
  },

  async 'event.reopen'({ privateEvents }, { eventId, fromBackup = false }) {
    await privateEvents.reopen(eventId, fromBackup)
    return null
  },

  async 'event.erase'({ privateEvents }, { eventId, deckIds = [] }) {
    await privateEvents.erase(eventId, deckIds)
    return null
  },

  'event.note'({ privateEvents, store }, { eventId, key, text }) {
    if ((privateEvents.on?.id ?? null) !== eventId)
      refuse('no-event', 'That private event is not on.')
    const notes = new Map(Object.entries(store.settings.recall('panelNotes') ?? {}))
    if (text === null) notes.delete(key)
    else notes.set(key, text)
    store.settings.remember('panelNotes', Object.fromEntries(notes))
    return { kept: text !== null }
  },

  'event.dismiss-news'({ privateEvents }) {
    privateEvents.news.value = null
    return null
  },
}
