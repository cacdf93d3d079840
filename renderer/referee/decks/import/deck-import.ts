import { defineStore } from 'pinia'
import { counted } from '@shared/engine/text'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import { useRoom } from '@renderer/link/room'
import { previewing, type Preview } from '../../files/previews'
import { useNotices } from '../../notices'
import { uploadDeckFile } from '../uploads'
import { usePhotoImport } from './photo-import'

export type DeckDraft = Preview<DeckChoices, DeckReport>

/** What an import does to the cards, as "12 cards". Empty if it changes nothing. */
export function changesIn({ added, updated }: DeckReport, [adds, updates]: string[]): string {
  const parts = [
    added.count > 0 && `${adds} ${counted(added.count, 'card')}`,
    updated > 0 && `${updates} ${counted(updated, 'card')}`,
  ]
  return parts.filter(Boolean).join(' and ')
}

/** The sheet that is being made into a deck. Once it is in, the deck's photos are next. */
export const useDeckImport = defineStore('deck-import', () => {
  const room = useRoom()
  const notices = useNotices()
  const photos = usePhotoImport()
  const { upload, applyWith, ...preview } = previewing<DeckChoices, DeckReport>((asked) =>
    room.request('import.previewDeck', asked),
  )

  /** `deck` names the one to add to. */
  async function open(file: File, deck?: string): Promise<void> {
    if (file.name.endsWith(`.${DECK_FILE_EXTENSION}`)) return openDeckFile(file)
    await upload('deck', file, { deck })
  }

  async function openDeckFile(file: File): Promise<void> {
    preview.applying.value = true
    try {
      const { deckId, news } = await uploadDeckFile(file)
      photos.open(deckId, news)
    } catch (error) {
      notices.report(error)
    } finally {
      preview.applying.value = false
    }
  }

  function apply(): Promise<void> {
    return applyWith(async (asked, name) => {
      const report = await room.request('import.applyDeck', asked)
      const done = changesIn(report, ['added', 'updated']) || 'added nothing new'
      photos.open(report.deckId, `${name} ${done}.`)
    })
  }

  return { ...preview, open, apply }
})
