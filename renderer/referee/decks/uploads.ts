import { refuse } from '@shared/engine/refusal'
import { counted } from '@shared/engine/text'
import { DECK_FILE_MEGABYTES, type OpenedDeck } from '@shared/protocol/deck-files'
import { callRoute } from '../transfers'

/** Adds the file's deck, and says so in `news`. Rejects with a `Refusal`. */
export async function uploadDeckFile(file: File): Promise<{ deckId: string; news: string }> {
  if (file.size > DECK_FILE_MEGABYTES * 1e6) {
    refuse('too-big', `${file.name} is larger than ${DECK_FILE_MEGABYTES} MB.`)
  }
  const response = await callRoute(`/api/deck-files?name=${encodeURIComponent(file.name)}`, file)
  const { deckId, name, nameInFile, cards } = (await response.json()) as OpenedDeck
  const taken = name === nameInFile ? '' : ` Your deck called ${nameInFile} is unchanged.`
  return { deckId, news: `Added ${name}, with ${counted(cards, 'card')}.${taken}` }
}

/** Gives what a card with this photo has as its `portrait`. Rejects with a `Refusal`. */
export async function uploadPhoto(name: string, photo: Blob): Promise<string> {
  const response = await callRoute(`/api/photos?name=${encodeURIComponent(name)}`, photo)
  return ((await response.json()) as { portrait: string }).portrait
}
