import { defineStore } from 'pinia'
import { useDraft } from '@renderer/link/draft'
import { send } from '@renderer/link/commands'

/** Which deck the Decks page shows. With none, it shows the list. */
export const useOpenDeck = defineStore('open-deck', () => {
  const id = useDraft<string | null>(
    () => 'open-deck',
    () => null,
  )

  function open(deckId: string | null): void {
    id.value = deckId
  }

  /** Null copies the built-in deck. */
  async function copy(deckId: string | null): Promise<void> {
    const made = await send('deck.copy', { deckId })
    if (made) open(made.deckId)
  }

  return { id, open, copy }
})
