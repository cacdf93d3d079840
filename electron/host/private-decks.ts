import type { PrivateEventsView } from '@shared/protocol/private-events'
import type { EventFolders } from '../store/private-events/folders'
import { openStore, type Store } from '../store/store'
import { eraseCards } from './card-erasure'
import type { Services } from './services'
import { EVERY_TOPIC } from './topics'

/**
 * Erases the venue's decks that were made for an event: from its data, from the copies that other
 * events started with, and from the automatic backups of both. Says how the whole erasure went.
 */
export async function eraseOutsideDecks(
  { store, world, table, publish }: Services,
  folders: EventFolders,
  deckIds: string[],
): Promise<PrivateEventsView['news']> {
  const erased = { text: 'The private event is erased.', trouble: false }
  if (deckIds.length === 0) return erased

  function eraseDecks(holder: Store): void {
    for (const deckId of deckIds) eraseCards(holder, { deckId })
    holder.photos.sweep(world.now())
  }

  /** Gives the names of the files that may still hold them. */
  async function eraseFrom(holder: Store): Promise<string[]> {
    holder.transaction(() => eraseDecks(holder))
    await holder.scrub()
    return holder.backups.amend(eraseDecks)
  }

  const amending = eraseFrom(store)
  table.reread()
  publish(...EVERY_TOPIC)
  const missed = await amending
  for (const { id, name } of folders.list()) {
    let other: Store | undefined
    try {
      other = await openStore(folders.pathOf(id), world.now())
      if ((await eraseFrom(other)).length > 0) missed.push(name)
    } catch {
      missed.push(name)
    } finally {
      other?.close()
    }
  }
  if (missed.length === 0) return erased
  const doubt = `These could not be opened, and may still hold a deck: ${missed.join(', ')}.`
  return { text: `${erased.text} ${doubt}`, trouble: true }
}
