import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { RulingSubject } from '@shared/protocol/rulings'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'

/** The one dialog for rulings, which any page can open. */
export const useRulings = defineStore('rulings', () => {
  const room = useRoom()
  const subject = shallowRef<RulingSubject | null>(null)

  function open(wanted: RulingSubject): void {
    subject.value = wanted
  }

  /** For the game that a table is playing, or has just finished. */
  function openAt(tableId: number): void {
    const sitting = room.tables.tables.find(({ id }) => id === tableId)?.sitting
    if (sitting) open({ kind: 'sitting', sittingId: sitting.id })
    else useNotices().show('Nobody is at that table now. Find their result under History.')
  }

  function close(): void {
    subject.value = null
  }

  return { subject, open, openAt, close }
})
