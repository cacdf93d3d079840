import { shallowRef } from 'vue'
import { refuse } from '@shared/base/refusal'
import { counted } from '@shared/base/text'
import { DECK_FILE_MEGABYTES, type OpenedDeck } from '@shared/protocol/deck-files'
import { callRoute } from '@renderer/link/transfers'

/** Cancels the deck file that is being opened, if one is. */
export const deckFileUpload = shallowRef<AbortController | null>(null)

/** Adds the file's deck, and says so in `news`. Rejects with a `Refusal`. */
export async function uploadDeckFile(file: File): Promise<{ deckId: string; news: string }> {
  if (file.size > DECK_FILE_MEGABYTES * 1e6) {
    refuse('too-big', `${file.name} is larger than ${DECK_FILE_MEGABYTES} MB.`)
  }
  if (deckFileUpload.value) refuse('busy', 'Another deck file is being opened. Wait, or cancel it.')
  const { signal } = (deckFileUpload.value = new AbortController())
  const path = `/api/deck-files?name=${encodeURIComponent(file.name)}`
  const response = await callRoute(path, file, signal).finally(() => (deckFileUpload.value = null))
  const { deckId, name, nameInFile, cards } = (await response.json()) as OpenedDeck
  const taken = name === nameInFile ? '' : ` Your deck called ${nameInFile} is unchanged.`
  return { deckId, news: `Added ${name}, with ${counted(cards, 'card')}.${taken}` }
}

/** Gives what a card with this photo has as its `portrait`. Rejects with a `Refusal`. */
export async function uploadPhoto(
  name: string,
  photo: Blob,
  signal?: AbortSignal,
): Promise<string> {
  const response = await callRoute(`/api/photos?name=${encodeURIComponent(name)}`, photo, signal)
  return ((await response.json()) as { portrait: string }).portrait
}
