import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import type { ExportFormat } from '@shared/protocol/exports'
import { builtInContents, knownDeck, writeDeckFile } from '../features/decks'
import { deckListing, type ExportedDeck } from '../files/exports/deck-listing'
import type { Store } from '../store/store'
import { photos } from './photos'

export function exportDeck(
  store: Store,
  name: string | undefined,
  format: ExportFormat | typeof DECK_FILE_EXTENSION,
): Promise<Uint8Array> {
  const deck = name === undefined ? onlyDeck(store) : deckCalled(store, name)
  if (format !== DECK_FILE_EXTENSION) return deckListing(deck, format)
  return writeDeckFile(store, photos, deck)
}

function onlyDeck(store: Store): ExportedDeck {
  const [first, ...others] = store.decks.list()
  if (others.length > 0) refuse('usage', `Choose a deck with --name. ${deckNames(store)}`)
  if (!first) console.error('You have no deck of your own, so this is the built-in one.')
  return deckCalled(store, first?.name ?? BUILT_IN_DECK.title)
}

function deckCalled(store: Store, name: string): ExportedDeck {
  const own = store.decks.byName(name)
  if (own) return knownDeck({ store }, own.id)
  if (nameKey(name) === nameKey(BUILT_IN_DECK.title)) {
    return { ...builtInContents(), name: BUILT_IN_DECK.title }
  }
  refuse('no-such-deck', `There is no deck called ${JSON.stringify(name)}. ${deckNames(store)}`)
}

function deckNames({ decks }: Store): string {
  const names = [...decks.list().map(({ name }) => name), BUILT_IN_DECK.title]
  return `The decks are: ${names.map((name) => `"${name}"`).join(', ')}.`
}
