import type { Settings } from '@shared/protocol/settings'
import type { AdmissionSettings } from '../settings'
import type { Store } from '../store'

/*
 * All that passes between the venue's data and a private event's. The port, the address for phones
 * and the screens need no carrying, nor do the devices, the Wi-Fi and the PIN: the host reads them from
 * the venue's data throughout.
 */

/** The tables that a new event gets a copy of, parents first. Nothing in them comes back. */
const COPIED_TABLES = [
  'pictures',
  'photos',
  'decks',
  'deck_cards',
  'deck_columns',
  'category_packs',
  'order_templates',
  'rule_sets',
]

/** A new event has the venue's other preferences. The message may well name a regular. */
const LEFT_BEHIND: Partial<Settings> = { seasonId: null, message: '' }

/** These suit the room rather than the event, so they follow every switch, in and out. */
const ROOM_PREFERENCES = ['theme', 'muted', 'reducedMotion'] as const

export function carryMaterial(venue: Store, event: Store, now: number): void {
  event.transaction(() => {
    for (const table of COPIED_TABLES) event.wholeTables.fill(table, venue.wholeTables.rows(table))
    // Those that only the venue's past matches have.
    event.photos.sweep(Number.MAX_SAFE_INTEGER)
    for (const game of venue.games.library().games) {
      if (game.saved || game.played) event.games.save(game)
    }
    for (const table of venue.tables.all()) event.tables.save({ ...table, closedFor: null })
    event.settings.change({ ...venue.settings.preferences(), ...LEFT_BEHIND })
    event.settings.remember('logoPath', venue.settings.recall('logoPath') ?? null)
    event.settings.remember('privateSince', now)
  })
}

/**
 * So that a form which is imported again in the event doubles nobody who was renamed, and brings
 * back nobody who was erased. Somebody whom the venue has imported since is still new to the event.
 */
export function carryImports(venue: Store, event: Store): void {
  for (const { id } of event.decks.list()) {
    for (const [digest, cardId] of venue.deckImports.cardsByRow(id)) {
      const isNewToEvent = venue.decks.hasCard(cardId) && !event.decks.hasCard(cardId)
      if (!isNewToEvent) event.deckImports.learn(id, digest, cardId)
    }
  }
}

/** A staff phone is staff in the event too, which gets its player's name, though nothing else of theirs. */
export function enrolStaffPhones(venue: Store, event: Store, now: number): void {
  const known = event.phones.all().map(({ id }) => id)
  const staff = venue.devices.all().map(({ phoneId }) => phoneId)
  for (const phone of venue.phones.all()) {
    if (!staff.includes(phone.id) || known.includes(phone.id)) continue
    const id = phone.playerId
    // A guest who has that name is somebody else.
    if (!event.players.byId(id) && event.players.byName(phone.name)) continue
    if (!event.players.byId(id)) event.players.add({ id, name: phone.name }, now)
    event.phones.put(phone)
  }
}

/** Phones stay on or off, under a new `code`: the last one was shown to other people. */
export function carryRoom(
  from: Store,
  to: Store,
  admission: AdmissionSettings,
  code: string,
): void {
  const preferences = from.settings.preferences()
  to.settings.change(Object.fromEntries(ROOM_PREFERENCES.map((key) => [key, preferences[key]])))
  const known = to.phones.all().map(({ id }) => id)
  const present = admission.present.filter((id) => known.includes(id))
  to.settings.remember('door', { ...admission, mode: 'ask', code, present })
}
