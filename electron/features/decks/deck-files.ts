import { setImmediate as nextTurn } from 'node:timers/promises'
import { drawingBehind } from '@shared/decks/initials'
import { photoIn } from '@shared/decks/photos'
import type { OpenedDeck } from '@shared/protocol/deck-files'
import type { DeckContents, DeckFile } from '../../files/decks/deck-file'
import type { ExportedDeck } from '../../files/exports/deck-listing'
import { saveIfPossible } from '../../platform/faults'
import { withWorker } from '../../platform/workers'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import type { Progress } from '../jobs'
import { freeName, saveCards, saveDeck } from './decks'
import type { PhotoQueue } from './photo-queue'
import { keepPhoto } from './photos'

/** A deck's worth in one commit would hold up a deal. */
const PHOTOS_A_COMMIT = 20

export function writeDeckFile(
  store: Store,
  queue: PhotoQueue,
  { name, realPeople, labels, cards }: ExportedDeck,
): Promise<Uint8Array> {
  const photos = new Map<string, Uint8Array>()
  const packed = cards.map(({ name, facts, portrait }, index) => {
    if (drawingBehind(portrait) !== null) return { name, facts }
    const photoId = photoIn(portrait)
    if (photoId === null) return { name, facts, portrait }
    const [photo, jpeg] = [`photos/${index + 1}.jpg`, store.photos.get(photoId)]
    if (!jpeg) return { name, facts }
    photos.set(photo, jpeg)
    return { name, facts, photo }
  })
  const contents = { name, realPeople, labels, cards: packed, photos }
  return withWorker(queue.startWorker, (worker) => worker.call('packDeck', contents))
}

/** Checks all of it, photos too, and needs no database. `addDeckFile` takes what it gives. */
export async function readDeckFile(
  queue: PhotoQueue,
  file: DeckFile,
  progress?: Progress,
  signal?: AbortSignal,
): Promise<DeckContents> {
  const contents = await withWorker(
    queue.startWorker,
    (worker) => worker.call('unpackDeck', file),
    signal,
  )
  const photos = new Map<string, Uint8Array>()
  for (const [path, bytes] of contents.photos) {
    const name = `${JSON.stringify(path)} in ${file.name}`
    photos.set(path, await queue.develop({ name, bytes }, signal))
    progress?.(photos.size, contents.photos.size)
  }
  return { ...contents, photos }
}

/**
 * Adds it as a new deck, whole or not at all. The file's own name gets a number if it is taken,
 * but a `name` that was asked for is refused.
 */
export async function addDeckFile(
  basics: Basics,
  contents: DeckContents,
  name?: string,
): Promise<OpenedDeck> {
  const { store, world } = basics
  const portraits = new Map<string, string>()
  try {
    const waiting = [...contents.photos]
    while (waiting.length > 0) {
      store.transaction(() => {
        for (const [path, jpeg] of waiting.splice(0, PHOTOS_A_COMMIT)) {
          portraits.set(path, keepPhoto(basics, jpeg))
        }
      })
      await nextTurn()
    }
    const { labels, realPeople } = contents
    const heading = { id: world.newId(), name: name ?? freeName(store, contents.name) }
    const deck = { ...heading, labels, realPeople, cards: [] }
    const cards = contents.cards.map(({ photo, ...card }) =>
      photo === undefined ? card : { ...card, portrait: portraits.get(photo) },
    )
    store.transaction(() => {
      saveDeck(basics, deck)
      saveCards(basics, deck, cards)
    })
    const counts = { cards: cards.length, photos: portraits.size }
    return { deckId: deck.id, name: deck.name, nameInFile: contents.name, ...counts }
  } catch (error) {
    const discardAll = (): void => portraits.forEach((portrait) => store.photos.discard(portrait))
    saveIfPossible(() => store.transaction(discardAll))
    throw error
  }
}
