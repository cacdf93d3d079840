import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { PanelPage } from '@shared/protocol/bridge'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'

/** Whether the panel is at the table or on one of its pages. It opens at the table if it can. */
export const useNavigation = defineStore('navigation', () => {
  const room = useRoom()
  const page = ref<PanelPage>('tonight')
  const awayFromTable = ref(false)

  /** A private event would not open, and can be reopened without showing the room anything. */
  const eventFailed = computed(
    () => room.screen.cover?.kind === 'blank' && room.privateEvents?.news?.trouble === true,
  )
  /** A scene on a display of its own leaves the panel free, for entering scores meanwhile. */
  const takenByCover = computed(() => {
    const { cover } = room.screen
    if (cover === null || eventFailed.value) return false
    return (
      room.sharedDisplay ||
      !('scene' in cover || cover.kind === 'joining' || cover.kind === 'order')
    )
  })
  const atTable = computed(
    () => takenByCover.value || (room.match !== null && !awayFromTable.value && !eventFailed.value),
  )

  function open(next: PanelPage): void {
    page.value = next
    awayFromTable.value = true
    if (room.match) void send('table.freeze', { frozen: true })
    if (takenByCover.value) void send('screen.cover', { cover: null })
  }

  function returnToTable(): void {
    awayFromTable.value = false
  }

  async function resume(matchId: string): Promise<void> {
    if ((await send('table.show', { matchId })) !== undefined) returnToTable()
  }

  function clearTable(): void {
    page.value = 'tonight'
    void send('table.show', { matchId: null })
  }

  watch(() => room.match?.id, returnToTable)
  // After a restart in the middle of a tournament or a running order, that is what the host has come back for.
  watch(
    () => room.everOnline,
    () => {
      if (room.tournament) page.value = 'tournament'
      else if (room.order.tonight && room.order.slots.length > 0) page.value = 'running-order'
    },
    { immediate: true },
  )

  return { page, atTable, open, returnToTable, resume, clearTable }
})
