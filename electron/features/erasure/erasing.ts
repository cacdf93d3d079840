import { nameKey } from '@shared/base/text'
import { plainName } from '@shared/league/names'
import type { Erased } from '@shared/protocol/erasure'
import type { Backups } from '../../store/backups/backups'
import type { Player } from '../../store/players/players'
import type { Erasure } from '../../store/settings'
import { DATABASE_FILE, type Store } from '../../store/store'
import { cardsFor, cardsSentBy, eraseCards } from './card-erasure'
import type { OtherData } from './other-data'
import { cardsCalled, erasePlayer, namesOf } from './player-erasure'

/**
 * Takes people out of one database, within a transaction. For a backup, `live` is the data that it
 * was made of. Gives the ids of the matches that it changed.
 */
export function eraseFrom(store: Store, erasures: Erasure[], live = store): string[] {
  return erasures.flatMap((erasure) => {
    const { player, deckId } = erasure
    let blanked: string[] = []
    if (player) {
      // A backup may know them by the id that they had before a merge.
      const keys = new Set(player.names.map(nameKey))
      const isThem = ({ id, name, status }: Player): boolean =>
        status !== 'erased' &&
        (id === player.id || (keys.has(nameKey(name)) && !live.players.byId(id)))
      const rows = store.players.all().filter(isThem)
      if (rows.length + player.names.length > 0) blanked = erasePlayer(store, rows, player.names)
    }
    return [...blanked, ...eraseCards(store, cardsFor(store, erasure, live), deckId)]
  })
}

/** Gives the names of the files that it could not rewrite. */
export function eraseFromBackups(
  backups: Backups<Store>,
  erasures: Erasure[],
  live?: Store,
): Promise<string[]> {
  return backups.amend((backup) => {
    eraseFrom(backup, erasures, live)
    backup.settings.oweErasures([])
    // A photo that was on no card yet, or no longer, may be theirs too.
    backup.photos.sweep(Number.MAX_SAFE_INTEGER)
  })
}

/**
 * For the venue's data or a private event's, while the other is in use. `sent` erases the cards that
 * an erased player sent there, whose copies may be in any other data.
 */
export async function eraseElsewhere(
  { title, store, backups }: OtherData,
  owed: Erasure[],
  now: number,
): Promise<Erased & { sent: Erasure[] }> {
  let erasures = owed.map((erasure) => asKnownTo(null, erasure))
  let namesakes: Player[] = []
  let sent: Erasure[] = []
  let isErased = false
  try {
    if (store) {
      erasures = owed.map((erasure) => asKnownTo(store, erasure))
      sent = owed.flatMap(({ player }) => (player ? cardsSentBy(store, player.id) : []))
      store.transaction(() => {
        eraseFrom(store, erasures)
        store.photos.sweep(now)
      })
      namesakes = namesakesIn(store, owed)
      await store.scrub()
      isErased = true
    }
  } catch {
    // It is named below. Its backups still have to be rewritten, since one may take its place.
  }
  const missed = await eraseFromBackups(backups, erasures, store && isErased ? store : undefined)
  return {
    untouched: (isErased ? missed : [DATABASE_FILE, ...missed]).map(
      (file) => `${file} of ${title}`,
    ),
    namesakes: namesakes.map(({ id, name }) => ({ playerId: id, name, place: title })),
    sent,
  }
}

/** A guest called Sam is not the venue's Sam, so a name alone finds nobody in other data. */
function asKnownTo(store: Store | null, erasure: Erasure): Erasure {
  const { player, likeness, deckId } = erasure
  if (!player) {
    const goesWhole = store && hasNobodyElse(store, erasure)
    return {
      ...erasure,
      deckId: goesWhole ? deckId : undefined,
      likeness: likeness && { ...likeness, hints: [] },
    }
  }
  const row = store?.players.byId(player.id)
  if (!store || !row || row.status === 'erased') return { player: { id: player.id, names: [] } }
  const cardIds = player.withCards ? cardsCalled(store, row).map(({ cardId }) => cardId) : []
  return { player: { id: row.id, names: namesOf(store, row) }, cardIds }
}

/** An event's deck and the venue's begin as one, and each may have had other people added since. */
function hasNobodyElse({ cards }: Store, { deckId, cardIds = [] }: Erasure): boolean {
  return cards.copies().every((copy) => copy.deckId !== deckId || cardIds.includes(copy.cardId))
}

function namesakesIn({ players }: Store, erasures: Erasure[]): Player[] {
  const keys = new Set(erasures.flatMap(({ player }) => player?.names.map(nameKey) ?? []))
  return players
    .all()
    .filter((player) => [player.name, plainName(player)].some((name) => keys.has(nameKey(name))))
}
