import { Refusal } from '@shared/base/refusal'
import type { PanelNotes } from '@shared/protocol/private-events'

/*
 * Where a page keeps what it has not sent. A browser's storage would show one event's names to
 * the next, and leaves them in its files once they are removed. So a private event uses none, and
 * nor does the desktop app, whose browser's files are in the data folder that an erasure must clear.
 */

export interface Kept {
  keys(): string[]
  get(key: string): string | null
  /** Null forgets it. Throws if the browser's storage is full. */
  set(key: string, text: string | null): void
}

const VENUE = 'venue'

type SendNote = (key: string, text: string | null) => Promise<unknown>

/** What outlasts a restart, what lasts as long as the tab, and the same for a game's secrets. */
export const kept = {
  forGood: inBrowser(() => localStorage),
  forTheTab: inBrowser(() => sessionStorage),
  offDisk: inWindowName(VENUE),
}

/** Gives the function to call whenever the host is back, which sends what could not be sent. */
export function keepWithHost(
  eventId: string | null,
  notes: PanelNotes,
  send: SendNote,
): () => void {
  const unsent = new Set<string>()
  function sendNote(key: string): void {
    unsent.delete(key)
    send(key, kept.forGood.get(key)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      if (error.code === 'offline') unsent.add(key)
    })
  }

  kept.forGood = inMemory(notes, sendNote)
  kept.forTheTab = kept.offDisk = inWindowName(eventId ?? VENUE)
  return () => [...unsent].forEach(sendNote)
}

/** For a device in a private event, which has no notes on the host. */
export function keepInTheTab(eventId: string): void {
  kept.forGood = kept.forTheTab = kept.offDisk = inWindowName(eventId)
}

/** For a page that is leaving an event. */
export function forgetTheTab(): void {
  window.name = ''
}

function inBrowser(storage: () => Storage): Kept {
  return {
    keys: () => Object.keys(storage()),
    get: (key) => storage().getItem(key),
    set: (key, text) => (text === null ? storage().removeItem(key) : storage().setItem(key, text)),
  }
}

/** A window's name outlasts a reload. What another owner left there is not read. */
function inWindowName(owner: string): Kept {
  const prefix = `${owner} `
  const all = (): PanelNotes =>
    window.name.startsWith(prefix)
      ? (JSON.parse(window.name.slice(prefix.length)) as PanelNotes)
      : {}
  return {
    keys: () => Object.keys(all()),
    get: (key) => all()[key] ?? null,
    set: (key, text) =>
      (window.name = prefix + JSON.stringify({ ...all(), [key]: text ?? undefined })),
  }
}

function inMemory(start: PanelNotes, changed: (key: string) => void): Kept {
  const all = new Map(Object.entries(start))
  return {
    keys: () => [...all.keys()],
    get: (key) => all.get(key) ?? null,
    set(key, text) {
      if (text === (all.get(key) ?? null)) return
      if (text === null) all.delete(key)
      else all.set(key, text)
      changed(key)
    },
  }
}
