import { z } from 'zod'
import { lineOfText } from '../base/fields'
import { id } from './fields'

export interface PrivateEvent {
  id: string
  name: string
  startedAt: number
}

/** What the panel has not sent yet, such as figures typed while the host was away, by key. */
export type PanelNotes = Record<string, string>

interface News {
  text: string
  trouble: boolean
  /** The guests of an event that would not open are still in the room, so screens show nothing. */
  blanksScreens?: true
}

export interface PrivateEventsView {
  on: PrivateEvent | null
  /** Those that were ended and not erased, newest first. No event is told of another. */
  kept: PrivateEvent[]
  /** The venue's decks of real people, which erasing an event leaves unless it is asked. */
  outsideDecks: { id: string; name: string }[]
  /** The data in use keeps them where an erasure can reach them, as it cannot in a browser's files. */
  notes: PanelNotes
  /** How an erasure or a start-up went, for a panel that has reloaded since. */
  news: News | null
}

export const privateEventSchemas = {
  'event.start': z.object({ name: lineOfText('The event’s name') }),
  'event.end': z.object({}),
  /** A damaged one is refused with the code `backup-offered`, which `fromBackup` accepts. */
  'event.reopen': z.object({ eventId: id, fromBackup: z.boolean().optional() }),
  /** `deckIds` are the outside decks that go with it. */
  'event.erase': z.object({ eventId: id, deckIds: z.array(id).max(1000).optional() }),
  /** A null `eventId` is the usual data, and a null `text` forgets the note. */
  'event.note': z.object({
    eventId: id.nullable(),
    key: z.string().max(300),
    text: z.string().nullable(),
  }),
  'event.dismiss-news': z.object({}),
}

export interface PrivateEventReplies {
  'event.start': { eventId: string }
  'event.note': { kept: boolean }
}
