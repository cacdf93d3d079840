import { defineStore } from 'pinia'
import { counted, listed } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import { previewing, type Preview } from '@renderer/features/files/previews'
import { request } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import { uploadDeckFile } from '../uploads'
import { usePhotoImport } from './photo-import'

export type DeckDraft = Preview<DeckChoices, DeckReport>

/** What an import does to the cards, as "12 cards". Empty if it changes nothing. */
export function changesIn(report: DeckReport, [adds, updates, removes]: string[]): string {
  const { added, updated, removed } = report
  const parts = [
    added.count > 0 && `${adds} ${counted(added.count, 'card')}`,
    updated > 0 && `${updates} ${counted(updated, 'card')}`,
    removed > 0 && `${removes} ${counted(removed, 'card')}`,
  ]
  return listed(parts.filter((part) => part !== false))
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

  /** The other columns go on being suggested, so that no question is answered in passing. */
  function chooseRole(column: number, role: ColumnRole): void {
    const { choices, report } = preview.draft.value ?? {}
    const roles = choices?.roles ?? report?.columns.map(() => null)
    if (roles) void preview.choose({ roles: roles.map((old, at) => (at === column ? role : old)) })
  }

  function apply(): Promise<void> {
    return applyWith(async (asked, name) => {
      const report = await request('import.applyDeck', asked)
      const done = changesIn(report, ['added', 'updated', 'took out']) || 'added nothing new'
      photos.open(report.deckId, `${name} ${done}.`)
    })
  }

  return { ...preview, open, chooseRole, apply }
})
